// Makes a lazy module's CSS load with that module. See the top of build.mjs.
import { basename, dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { FIRST_LOAD } from "./first-load.mjs";

const SHEETS = JSON.stringify(fileURLToPath(new URL("sheets.js", import.meta.url)));

/** `start` and all that it imports statically, in a metafile's `inputs` or `outputs`. */
export function staticImports(graph, start) {
  const reached = new Set([start]);
  for (const path of reached) {
    for (const edge of graph[path].imports) {
      if (edge.kind === "import-statement" && !edge.external) reached.add(edge.path);
    }
  }
  return reached;
}

/** The stylesheets that scripts import, but only by way of an `import()`. */
export function lazySheets({ inputs }, entry) {
  const eager = staticImports(inputs, entry);
  const imported = Object.values(inputs)
    .flatMap((input) => input.imports)
    .filter((edge) => edge.kind === "import-statement" && edge.path.endsWith(".css"));
  return [...new Set(imported.map((edge) => edge.path))].filter((path) => !eager.has(path));
}

/** An esbuild plugin, given the metafile of the lazy stylesheets' own build. */
export function lazyCss({ outputs }) {
  return {
    name: "lazy-css",
    setup(build) {
      const root = build.initialOptions.absWorkingDir;
      const built = new Map(
        Object.entries(outputs)
          .filter(([, output]) => output.entryPoint)
          .map(([path, output]) => [resolve(root, output.entryPoint), basename(path)]),
      );

      build.onLoad({ filter: /\.css$/ }, ({ path }) => {
        if (!built.has(path)) return undefined;
        const url = `new URL(${JSON.stringify(built.get(path))}, import.meta.url).href`;
        const contents = `import { want } from ${SHEETS}; want(${url});`;
        return { contents, loader: "js", resolveDir: dirname(path) };
      });

      build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await build.resolve(path, { kind: "import-statement", resolveDir });
        // A relative path keeps the hashes the same wherever the checkout is.
        return { path: relative(root, found.path), namespace: "lazy", errors: found.errors };
      });

      // `import()` waits for a module that exports `then`. Top-level await would be plainer, but
      // Safari hands such a module, unfinished, to a second importer.
      build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
        contents: `
          import "${FIRST_LOAD}";
          import { loaded } from ${SHEETS};
          import * as module from ${JSON.stringify(resolve(root, path))};
          export const then = (resolve, reject) => loaded().then(() => resolve(module), reject);`,
        resolveDir: root,
      }));
    },
  };
}
