// Puts each language's wording into a copy of the scripts. See the top of build.mjs.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compiler } from "./catalogues.mjs";
import { extract, TEXT_MODULE } from "./extract.mjs";

const RUNTIME = JSON.stringify(fileURLToPath(new URL("format.js", import.meta.url)));
const SCRIPT = /(-[A-Z0-9]{8})\.js\b/g;

const modules = new Map();

/** An esbuild plugin that leaves a name in the place of each message. */
export const markMessages = {
  name: "mark-messages",
  setup(build) {
    build.onLoad({ filter: TEXT_MODULE }, ({ path }) => {
      if (!modules.has(path)) modules.set(path, extract(readFileSync(path, "utf8")));
      const contents = `${modules.get(path).code}\nimport { formatMessage } from ${RUNTIME};`;
      return { contents, loader: "ts" };
    });
  },
};

/** Functions that turn a marked script, and its file's name, into this language's. */
export function edition(language) {
  const compile = compiler(language);
  const messages = [...modules.keys()].sort().flatMap((path) => modules.get(path).messages);
  const wording = new Map(messages.map((one) => [one.id, JSON.stringify(compile(one))]));
  const hash = createHash("sha256")
    .update([...wording.values()].join())
    .digest("hex");
  const rename = (text) => text.replace(SCRIPT, `$1.${language}-${hash.slice(0, 8)}.js`);
  const translate = (code) => rename(code).replace(/MESSAGE_(\w{12})/g, (_, id) => wording.get(id));
  return { rename, translate };
}
