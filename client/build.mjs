// Builds the client, under Node or Deno, into the server's static folder, or into the folder that
// PICKNIGHT_STATIC names:
//
//   index.html     src/index.html, with tools/boot.js in place of <!-- boot -->
//   assets/        scripts, styles and fonts, each named by a hash of its content
//   build          a hash of everything, which index.html carries as <meta name="build">
//   wording-*.json the server's own sentences, in each language
//   icon.svg, licences.txt
//
// An argument names another entry than src/main.tsx, from this folder: one with other games.
//
// Everything is built twice: for current browsers, and by way of tools/old/ for Chromium 77 and
// iOS 15. Either first load is one script and one stylesheet.
//
// Languages. Each script is written once for each language, with that language's wording in the
// place of the English, so a device fetches no catalogue and only the words of the screens that it
// opens. PICKNIGHT_STRETCHED adds the long pseudo-language of the layout tests.
//
// Lazy code. `import("./x")` makes a chunk, and any module may simply `import "./x.css"`. CSS that
// main.tsx reaches through static imports goes in the first stylesheet. Any other becomes a file of
// its own, added by a <link> (the content security policy forbids inline styles) after the first
// stylesheet and in import order. The `import()` resolves once those styles apply, so nothing is
// shown unstyled, and rejects if one cannot be fetched. Give `import()` a literal, relative path.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { FIRST_LOAD, firstLoad } from "./tools/first-load.mjs";
import { icons } from "./tools/icons.mjs";
import { lazyCss, lazySheets, staticImports } from "./tools/lazy-css.mjs";
import { licences } from "./tools/licences.mjs";
import { compiler, LANGUAGES, STRETCHED, serverWording } from "./tools/messages/catalogues.mjs";
import { extractPage } from "./tools/messages/extract.mjs";
import { edition, markMessages } from "./tools/messages/inline.mjs";
import { oldStyles } from "./tools/old/plugin.mjs";

const ENTRY = process.argv[2] ?? "src/main.tsx";

const client = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.env.PICKNIGHT_STATIC || join(client, "../src/picknight/server/static"));

const common = {
  absWorkingDir: client,
  outdir: "assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".woff": "file", ".svg": "file" },
  bundle: true,
  minify: true,
  charset: "utf8",
  // licences.txt has them in full.
  legalComments: "none",
  metafile: true,
  write: false,
};
const scripts = { ...common, format: "esm", splitting: true };

async function bundleBoth() {
  const survey = await build({
    ...scripts,
    entryPoints: [ENTRY],
    plugins: [icons, markMessages],
    logLevel: "error",
  });
  const styles = Object.keys(survey.metafile.inputs).filter((path) => path.endsWith(".css"));
  const lazy = lazySheets(survey.metafile, ENTRY);
  return Promise.all([
    bundle("main", [ENTRY], lazy, ["chrome105", "ios16", "firefox121"], []),
    bundle(
      "old",
      ["tools/old/index.js", ENTRY],
      lazy,
      ["chrome76", "ios15", "firefox89"],
      [oldStyles(client, styles)],
    ),
  ]);
}

async function bundle(name, modules, lazy, target, plugins) {
  const sheets = await build({ ...common, entryPoints: lazy, target, plugins });
  const app = await build({
    ...scripts,
    entryPoints: { [name]: FIRST_LOAD },
    target,
    // Safari's faults here are in corners that nothing uses, and esbuild cannot lower it.
    supported: { destructuring: true },
    plugins: [firstLoad(modules), icons, markMessages, lazyCss(sheets.metafile), ...plugins],
  });
  const outputs = { ...sheets.metafile.outputs, ...app.metafile.outputs };
  const built = [...sheets.outputFiles, ...app.outputFiles];
  const files = new Map(built.map((file) => [`assets/${basename(file.path)}`, file.contents]));
  const entry = Object.keys(outputs).find((path) => outputs[path].entryPoint?.endsWith(FIRST_LOAD));
  // esbuild gives each lazy chunk a copy of the first stylesheet.
  for (const [path, { cssBundle }] of Object.entries(outputs)) {
    if (path !== entry) files.delete(cssBundle);
  }
  // A font's stylesheet names a WOFF as well, but every target takes the WOFF2 before it.
  for (const name of files.keys()) if (name.endsWith(".woff")) files.delete(name);
  // If there are lazy chunks, the entry does nothing but import the one that they all share.
  const [, script = entry, ...more] = staticImports(outputs, entry);
  if (more.length > 0) throw new Error(`The first load is in several chunks: ${more}`);
  if (script !== entry) files.delete(entry);
  return { outputs, files, first: { script, styles: outputs[entry].cssBundle } };
}

/** Adds one language's scripts to `files`, and returns what tools/boot.js needs of it. */
function addLanguage(language) {
  const { rename, translate } = edition(language);
  for (const [name, code] of marked) files.set(rename(name), translate(code));
  files.set(`wording-${language}.json`, serverWording(language));
  const named = ({ first }) => ({ ...first, script: rename(first.script) });
  const compile = compiler(language);
  const words = Object.fromEntries(extractPage(template).map((one) => [one.english, compile(one)]));
  return { current: named(current), old: named(old), words };
}

async function bootScript(builds) {
  const source = readFileSync(join(client, "tools/boot.js"), "utf8");
  const define = { BUILDS: JSON.stringify(builds) };
  const { code } = await transform(source, {
    target: "es5",
    format: "iife",
    minify: true,
    charset: "utf8",
    define,
  });
  return `<script>${code.trim()}</script>`;
}

function hashOf(files) {
  const hash = createHash("sha256");
  for (const name of [...files.keys()].sort()) hash.update(name).update(files.get(name));
  return hash.digest("hex").slice(0, 12);
}

function write(files) {
  mkdirSync(join(out, "assets"), { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(out, name), contents);
  // Old assets go last, so that index.html never names a file that is not there.
  for (const name of readdirSync(join(out, "assets"))) {
    if (!files.has(`assets/${name}`)) rmSync(join(out, "assets", name), { force: true });
  }
}

const [current, old] = await bundleBoth().catch((error) => {
  // esbuild has printed its own errors already.
  if (error.errors) process.exit(1);
  throw error;
});
const bundled = [...current.files, ...old.files];
const files = new Map(bundled.filter(([name]) => !name.endsWith(".js")));
const marked = bundled
  .filter(([name]) => name.endsWith(".js"))
  .map(([name, code]) => [name, new TextDecoder().decode(code)]);
const template = readFileSync(join(client, "src/index.html"), "utf8");
const languages = Object.keys(LANGUAGES).concat(process.env.PICKNIGHT_STRETCHED ? STRETCHED : []);
const builds = Object.fromEntries(languages.map((language) => [language, addLanguage(language)]));
const boot = await bootScript(builds);
const page = template.replace("<!-- boot -->", () => boot);
files.set("icon.svg", readFileSync(join(client, "src/icon.svg")));
files.set("licences.txt", licences(client, { ...current.outputs, ...old.outputs }));
const hash = hashOf(new Map([...files, ["index.html", page]]));
files.set("index.html", page.replace("<!-- build -->", `<meta name="build" content="${hash}">`));
files.set("build", hash);
write(files);

/** The first load of the language in which it is largest. */
function kilobytes(kind) {
  const size = (name) => gzipSync(files.get(name)).length;
  const firsts = Object.values(builds).map((build) => build[kind]);
  const most = Math.max(...firsts.map(({ script, styles }) => size(script) + size(styles)));
  return ((size("index.html") + most) / 1000).toFixed(1);
}
console.log(
  `Built the client (${hash}): first load ${kilobytes("current")} kB gzipped, ` +
    `or ${kilobytes("old")} kB in an old browser, before the font.`,
);
