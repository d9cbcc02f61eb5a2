// Runs src/**/*.test.ts (or those whose path holds an argument) under Node or Deno. They are
// bundled first, because neither resolves imports the way that the app's build does.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { edition, markMessages } from "./messages/inline.mjs";

const client = fileURLToPath(new URL("..", import.meta.url));
const wanted = process.argv.slice(2);
const tests = readdirSync(join(client, "src"), { recursive: true })
  .map((path) => join("src", path))
  .filter((path) => /\.test\.tsx?$/.test(path))
  .filter((path) => wanted.length === 0 || wanted.some((part) => path.includes(part)));
if (tests.length === 0) {
  console.error("No unit tests found.");
  process.exit(1);
}

const outdir = mkdtempSync(join(tmpdir(), "picknight-unit-"));
try {
  const { metafile } = await build({
    absWorkingDir: client,
    entryPoints: tests,
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    external: ["node:*"],
    loader: { ".css": "empty" },
    sourcemap: "inline",
    metafile: true,
    plugins: [markMessages],
  });
  const runner = globalThis.Deno
    ? ["test", "--allow-all", "--no-check", "--no-config"]
    : ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const bundles = Object.keys(metafile.outputs);
  const { translate } = edition("en");
  for (const path of bundles.map((bundle) => resolve(client, bundle)))
    writeFileSync(path, translate(readFileSync(path, "utf8")));
  const { status } = spawnSync(process.execPath, [...runner, ...bundles], {
    cwd: client,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
