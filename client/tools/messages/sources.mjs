// Finds every message in the checkout, and wording that has been written outside of one.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { SERVER } from "./catalogues.mjs";
import { extract, extractPage, idOf, syntaxOf, TEXT_MODULE, valuesOf } from "./extract.mjs";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PAGE = "client/src/index.html";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll(sep, "/")}`)
    .filter((path) => ending.test(path) && !/\.test\.|generated/.test(path))
    .sort();

/** The first argument of each `say`, which Python and typst write alike, and a note above it. */
function extractServer(source) {
  const calls = /(?:(?:#|\/\/) Translators: (.*)\n.*?)?\bsay\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)/g;
  return [...source.matchAll(calls)].map(([, note, literals]) => {
    const english = JSON.parse(literals.trim().replace(/"\s*\n\s*"/g, ""));
    return { id: idOf(SERVER, english), context: SERVER, english, note };
  });
}

/** Other Python modules may have a `say` of their own, for the terminal. */
const isWorded = (file) => /\.typ$|wording\.py$/.test(file) || /\.wording import/.test(read(file));

/** Each once, with the first file that has it. */
export function allMessages() {
  const found = [
    [PAGE, extractPage(read(PAGE))],
    ...filesIn("client/src", TEXT_MODULE).map((file) => [file, extract(read(file)).messages]),
    ...filesIn("src", /\.(py|typ)$/)
      .filter(isWorded)
      .map((file) => [file, extractServer(read(file))]),
  ].flatMap(([file, messages]) => messages.map((message) => ({ ...message, file })));
  return found.filter(({ id }, place) => found.findIndex((one) => one.id === id) === place);
}

const SPOKEN = /^(aria-label|aria-valuetext|title|alt|placeholder|label|hint|action|text|legend)$/;
const WORD = /\p{L}{2}/u;
const SENTENCE = /^\p{Lu}\p{Ll}* \p{Ll}/u;

/** Words in markup or in an attribute that is read out, and anything that looks like a sentence. */
function* wordsIn(node, shown = false) {
  if (node.type === "ThrowStatement" || node.callee?.name === "Error") return;
  const text = node.value?.cooked ?? (/^(JSXText|StringLiteral)$/.test(node.type) && node.value);
  if (text && (shown ? WORD : SENTENCE).test(text)) yield [node.loc.start.line, text.trim()];
  if (node.type === "JSXAttribute") shown = SPOKEN.test(node.name.name);
  else if (/^JSX(Element|Fragment)$/.test(node.type)) shown = true;
  else if (!/^(JSXExpression|Conditional|Logical|Template)/.test(node.type)) shown = false;
  const parts = node.type === "LogicalExpression" ? [node.right] : valuesOf(node);
  for (const part of parts) yield* wordsIn(part, shown);
}

/** A line for each piece of wording that a translator could not reach, or not as a whole. */
export function* strayWording() {
  for (const file of filesIn("client/src", /\.tsx?$/)) {
    if (TEXT_MODULE.test(file)) {
      for (const line of extract(read(file)).glued)
        yield `${file}:${line}: words inside a placeholder; choose between whole sentences`;
    } else {
      for (const [line, text] of wordsIn(syntaxOf(read(file), file.endsWith("x"))))
        yield `${file}:${line}: "${text}" belongs in a text module`;
    }
  }
  for (const file of filesIn("client/src", /\.css$/)) {
    for (const [, text] of read(file).matchAll(/content: "([^"\\]*\p{L}{2}[^"]*)"/gu))
      yield `${file}: "${text}" belongs in a text module`;
  }
}
