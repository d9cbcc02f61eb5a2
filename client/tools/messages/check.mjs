// What is wrong with one language's catalogue.
import { compile, SERVER } from "./catalogues.mjs";
import { idOf } from "./extract.mjs";

/** The placeholders of some tokens, as `[name, type, cases]`, with those inside their cases. */
const placeholders = (tokens) =>
  [tokens]
    .flat()
    .filter(Array.isArray)
    .flatMap((token) => [token, ...Object.values(token[2] ?? {}).flatMap(placeholders)]);

const listed = (names) => [...new Set(names)].sort().join(", ") || "none";
const names = (found) => listed(found.map(([name]) => name));
const choices = (found) =>
  listed(found.flatMap(([, type, cases]) => (type === "select" ? Object.keys(cases) : [])));

function fault({ context, english, texts = [] }, translation) {
  const [wanted, given] = [english, translation].map((text) => placeholders(compile(text)));
  if (names(wanted) !== names(given))
    return `has the placeholders ${names(given)}, and the English has ${names(wanted)}`;
  if (choices(wanted) !== choices(given)) return "has other cases in its select than the English";
  if (given.some(([, type, cases]) => type === "plural" && !cases.other))
    return "has a plural with no `other`";
  const counted = given.filter(([name, type]) => type && type !== "select" && texts.includes(name));
  if (counted.length > 0) return `takes ${names(counted)} for a number, and it is text`;
  if (context === SERVER && given.some(([, type]) => type)) return "takes plain placeholders only";
  if (english.split("*").length !== translation.split("*").length)
    return "has not as many * as the English";
}

export function* faults(messages, { items }) {
  const unused = new Map(items.map((item) => [idOf(item.msgctxt, item.msgid), item]));
  for (const message of messages) {
    const { msgstr: [translation] = [], flags } = unused.get(message.id) ?? {};
    unused.delete(message.id);
    let found;
    try {
      found = !translation || flags.fuzzy ? "is missing" : fault(message, translation);
    } catch (error) {
      found = `cannot be read: ${error.message.split("\n")[0]}`;
    }
    if (found) yield `${message.context}, ${JSON.stringify(message.english)}, ${found}`;
  }
  for (const { msgctxt, msgid } of unused.values())
    yield `${msgctxt}, ${JSON.stringify(msgid)}, is not used`;
}
