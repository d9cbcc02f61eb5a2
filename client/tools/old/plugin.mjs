import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { lower } from "./lower.mjs";

/** An esbuild plugin that lowers these stylesheets, and gives restyle.js its chores. */
export function oldStyles(root, paths) {
  const files = paths.toSorted().map((path) => resolve(root, path));
  const { sheets, chores } = lower(
    new Map(files.map((file) => [file, readFileSync(file, "utf8")])),
  );
  return {
    name: "old-styles",
    setup(build) {
      build.onResolve({ filter: /^old:chores$/ }, () => ({ path: "chores", namespace: "old" }));
      build.onLoad({ filter: /./, namespace: "old" }, () => ({
        contents: JSON.stringify(chores),
        loader: "json",
      }));
      build.onLoad({ filter: /\.css$/ }, ({ path }) =>
        sheets.has(path) ? { contents: String(sheets.get(path)), loader: "css" } : undefined,
      );
    },
  };
}
