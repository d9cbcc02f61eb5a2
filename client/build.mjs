// Builds the client, under Node or Deno, into the server's static folder, or into the folder that
// PICKNIGHT_STATIC names:
//
//   index.html     src/index.html, with tags for the first load in place of <!-- assets -->
//   assets/        scripts, styles and fonts, each named by a hash of its content
//   build          a hash of everything, which index.html carries as <meta name="build">
//   icon.svg, licences.txt
//
// An argument names another entry than src/main.tsx, from this folder: one with other games.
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
import { build } from "esbuild";
import { icons } from "./tools/icons.mjs";
import { lazyCss, lazySheets, staticImports } from "./tools/lazy-css.mjs";
import { licences } from "./tools/licences.mjs";

const ENTRY = process.argv[2] ?? "src/main.tsx";
const MARKER = "<!-- assets -->";

const client = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.env.PICKNIGHT_STATIC || join(client, "../src/picknight/server/static"));

const common = {
  absWorkingDir: client,
  outdir: "assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  target: ["safari15", "ios15", "chrome100", "firefox100"],
  loader: { ".woff2": "file", ".woff": "file", ".svg": "file" },
  bundle: true,
  minify: true,
  charset: "utf8",
  // licences.txt has them in full.
  legalComments: "none",
  metafile: true,
  write: false,
};
const scripts = { ...common, entryPoints: [ENTRY], format: "esm", splitting: true };

async function bundle() {
  const survey = await build({ ...scripts, plugins: [icons], logLevel: "error" });
  const sheets = await build({ ...common, entryPoints: lazySheets(survey.metafile, ENTRY) });
  const app = await build({ ...scripts, plugins: [icons, lazyCss(sheets.metafile)] });
  const outputs = { ...sheets.metafile.outputs, ...app.metafile.outputs };
  const built = [...sheets.outputFiles, ...app.outputFiles];
  const files = new Map(built.map((file) => [`assets/${basename(file.path)}`, file.contents]));
  // esbuild gives each lazy chunk a copy of the first stylesheet's parts that it imports.
  for (const { entryPoint, cssBundle } of Object.values(outputs)) {
    if (entryPoint !== ENTRY) files.delete(cssBundle);
  }
  // A font's stylesheet names a WOFF as well, but every target takes the WOFF2 before it.
  for (const name of files.keys()) if (name.endsWith(".woff")) files.delete(name);
  return { outputs, files };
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

const { outputs, files } = await bundle().catch((error) => {
  // esbuild has printed its own errors already.
  if (error.errors) process.exit(1);
  throw error;
});
const template = readFileSync(join(client, "src/index.html"), "utf8");
if (!template.includes(MARKER)) throw new Error(`src/index.html has no ${MARKER}`);
files.set("icon.svg", readFileSync(join(client, "src/icon.svg")));
files.set("licences.txt", licences(client, outputs));
const hash = hashOf(new Map([...files, ["index.html", template]]));

const main = Object.keys(outputs).find((path) => outputs[path].entryPoint === ENTRY);
const [, ...chunks] = staticImports(outputs, main);
const styles = [outputs[main].cssBundle].filter(Boolean);
const tags = [
  `<meta name="build" content="${hash}">`,
  ...styles.map((path) => `<link rel="stylesheet" href="${path}">`),
  `<script type="module" src="${main}"></script>`,
  ...chunks.map((path) => `<link rel="modulepreload" href="${path}">`),
];
files.set("index.html", template.replace(MARKER, tags.join("\n    ")));
files.set("build", hash);
write(files);

const firstLoad = ["index.html", main, ...styles, ...chunks]
  .map((name) => gzipSync(files.get(name)).length)
  .reduce((sum, size) => sum + size);
console.log(`Built the client (${hash}): first load ${(firstLoad / 1000).toFixed(1)} kB gzipped.`);
