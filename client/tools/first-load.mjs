/**
 * A module that imports all of the first load. esbuild makes a chunk for each set of entries that
 * share code, so every lazy entry imports this too, and the first load stays in one piece.
 */
export const FIRST_LOAD = "first-load";

/** An esbuild plugin that makes it, from these modules in order. */
export function firstLoad(modules) {
  return {
    name: FIRST_LOAD,
    setup(build) {
      build.onResolve({ filter: /^first-load$/ }, ({ path }) => ({ path, namespace: "first" }));
      build.onLoad({ filter: /./, namespace: "first" }, () => ({
        contents: modules.map((path) => `import ${JSON.stringify(`./${path}`)};`).join(""),
        resolveDir: build.initialOptions.absWorkingDir,
      }));
    },
  };
}
