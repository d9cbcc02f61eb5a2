// Reads the wording of a text module as ICU messages. See docs/languages.md.
import { createHash } from "node:crypto";
import { parse } from "@babel/parser";

/** The modules that hold wording. */
export const TEXT_MODULE = /[\\/]text([\\/]\w+)?\.ts$/;

const LETTER = /\p{L}/u;
const GIVES_TEXT = /^(list|decimal|percent|lowerCase)\(/;
const isNode = (value) => typeof value?.type === "string";
const calls = (node, name) => node.type === "CallExpression" && node.callee.name === name;
const isString = (parameter) => parameter.typeAnnotation?.typeAnnotation.type === "TSStringKeyword";
const keyOf = ({ key }) => String(key.name ?? key.value);

export const idOf = (context, english) =>
  createHash("sha256").update(`${context}\n${english}`).digest("hex").slice(0, 12);

export const syntaxOf = (source, jsx = false) =>
  parse(source, { sourceType: "module", plugins: ["typescript", ...(jsx ? ["jsx"] : [])] }).program;

/** The parts of a node that give values. A key, a type or a string that is compared gives none. */
export function valuesOf(node) {
  if (/^(Import|TS(?!As|Satisfies|NonNull))|^ExportAll/.test(node.type) || node.source) return [];
  if (node.type === "BinaryExpression" && node.operator !== "+") return [];
  const method = node.callee?.type === "MemberExpression" || node.type === "NewExpression";
  return Object.entries(node)
    .filter(([name]) => !/^(key|property|test|params)$|Comments$/.test(name))
    .flatMap(([name, value]) =>
      [value]
        .flat()
        .filter(isNode)
        .filter((part) => !(method && name === "arguments" && part.type === "StringLiteral")),
    );
}

function isWording(node) {
  if (node.type === "StringLiteral") return LETTER.test(node.value);
  if (node.type === "BinaryExpression")
    return node.operator === "+" && (isWording(node.left) || isWording(node.right));
  if (node.type === "TemplateLiteral") return node.quasis.some(({ value }) => value.cooked);
  return calls(node, "count") || calls(node, "plural") || calls(node, "select");
}

/** What a translator sees of a value: `names` for `list(names)`, and `most` for `details.most`. */
function nameOf(node) {
  if (node.type === "Identifier") return node.name;
  if (node.property?.name === "length") return `${nameOf(node.object)}Count`;
  if (typeof node.property?.value === "string") return node.property.value.replace(/\W/g, "_");
  const parts = [node.property, node.arguments?.[0], node.callee?.object];
  const inner = [...parts, node.object, node.left, node.argument, node.expression, node.test].find(
    (part) => isNode(part) && !part.type.endsWith("Literal"),
  );
  return inner ? nameOf(inner) : "value";
}

/**
 * The module's messages, and its code with each turned into `MESSAGE_<id>`, or into a call of
 * `formatMessage` on that. `glued` are the lines where a sentence has wording put into it.
 */
export function extract(source) {
  const program = syntaxOf(source);
  const constants = program.body.flatMap((statement) => statement.declarations ?? []);
  const messages = [];
  const glued = [];

  /** The code of `node`, with its wording replaced. */
  function rewrite(node, place) {
    const name = node.id?.name ?? (node.key && keyOf(node));
    const note = node.leadingComments?.at(-1)?.value.replace(/^[\s*]+|\s+$/g, "");
    const here = {
      path: name ? [...place.path, name] : place.path,
      note: note?.replace(/\s*\n[\s*]*/g, " ") ?? place.note,
      strings: node.params?.filter(isString).map(({ name }) => name) ?? place.strings,
    };
    if (isWording(node)) return replace(node, here);
    // The cases of a `select` belong to the messages that use them.
    if (node.type === "VariableDeclarator" && new RegExp(`select\\(.+?, ${name}\\)`).test(source))
      return source.slice(node.start, node.end);
    let code = "";
    let done = node.start;
    for (const part of valuesOf(node).sort((a, b) => a.start - b.start)) {
      if (part.start < done) continue;
      code += source.slice(done, part.start) + rewrite(part, here);
      done = part.end;
    }
    return code + source.slice(done, node.end);
  }

  function replace(node, place) {
    const values = new Map();
    function placeholder(value) {
      const before = messages.length;
      const code = rewrite(value, place);
      if (messages.length > before) glued.push(value.loc.start.line);
      const wanted = nameOf(value);
      let name = wanted;
      for (let n = 2; values.has(name) && values.get(name) !== code; n++) name = `${wanted}${n}`;
      values.set(name, code);
      return name;
    }
    const quoted = (text) => text.replace(/'(?=[{}#]|$)/g, "''").replace(/[{}]+/g, "'$&'");
    const plural = (n, one, other) => `{${placeholder(n)}, plural, one {${one}} other {${other}}}`;
    function icu(part) {
      const [first, second, third] = part.arguments ?? [];
      if (part.type === "StringLiteral") return quoted(part.value);
      if (part.type === "TemplateLiteral") {
        const texts = part.quasis.map(({ value }) => quoted(value.cooked));
        return texts.reduce((all, text, at) => all + icu(part.expressions[at - 1]) + text);
      }
      if (part.type === "BinaryExpression" && isWording(part))
        return icu(part.left) + icu(part.right);
      if (calls(part, "count"))
        return plural(first, `# ${icu(second)}`, `# ${third ? icu(third) : `${icu(second)}s`}`);
      if (calls(part, "plural")) return plural(first, icu(second), icu(third));
      if (calls(part, "number")) return `{${placeholder(first)}, number}`;
      if (calls(part, "select")) {
        const { properties } = constants.find(({ id }) => id.name === second.name)?.init ?? second;
        const label = (one) => (one === properties.at(-1) ? "other" : keyOf(one));
        const cases = properties.map((one) => `${label(one)} {${icu(one.value)}}`);
        return `{${placeholder(first)}, select, ${cases.join(" ")}}`;
      }
      return `{${placeholder(part)}}`;
    }
    const english = icu(node);
    const context = place.path.join(".");
    const id = idOf(context, english);
    // Placeholders that are filled with text, such as a number that is already written out.
    const texts = [...values]
      .filter(([, code]) => place.strings?.includes(code) || GIVES_TEXT.test(code))
      .map(([name]) => name);
    messages.push({ id, context, english, note: place.note, texts });
    if (values.size === 0) return `MESSAGE_${id}`;
    const given = [...values].map(([name, code]) => `${name}: ${code}`);
    return `formatMessage(MESSAGE_${id}, { ${given.join(", ")} })`;
  }

  // A comment on a whole export, or at the top of the file, is for programmers.
  for (const statement of program.body) statement.leadingComments = null;
  return { code: rewrite(program, { path: [] }), messages, glued };
}

/** In index.html, the text of an element marked `data-text`. */
export function extractPage(html) {
  return [...html.matchAll(/ data-text[^>]*>([^<]+)</g)].map(([, english]) => ({
    id: idOf("page", english),
    context: "page",
    english,
  }));
}
