// The list of languages, and their gettext files.
import { existsSync, readFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { createPoFile, parsePo } from "pofile-ts";
import { idOf } from "./extract.mjs";

const folder = new URL("../../locales/", import.meta.url);

/** Each language's code, and its own name for itself. */
export const LANGUAGES = JSON.parse(readFileSync(new URL("languages.json", folder), "utf8"));

/** The context of the messages that the server words: printed sheets, and the lab's rules. */
export const SERVER = "server";

export const fileOf = (language) => new URL(`${language}.po`, folder);

export const readCatalogue = (language) =>
  existsSync(fileOf(language)) ? parsePo(readFileSync(fileOf(language), "utf8")) : createPoFile();

const isDone = ({ msgstr, flags }) => msgstr[0] && !flags.fuzzy;

/** Finds a message's translation, even after its key has been renamed. */
export function translations({ items }) {
  const done = items.filter(isDone);
  const byId = new Map(done.map((item) => [idOf(item.msgctxt, item.msgid), item.msgstr[0]]));
  const byEnglish = new Map(done.map((item) => [item.msgid, item.msgstr[0]]));
  return ({ id, english }) => byId.get(id) ?? byEnglish.get(english);
}

/** A plain string, or the tokens that Lingui fills in. */
export function compile(message, mapText) {
  const tokens = compileMessageOrThrow(message, mapText);
  return tokens.every((token) => typeof token === "string") ? tokens.join("") : tokens;
}

const ACCENTED = { a: "àa", e: "ée", i: "îi", o: "öo", u: "üu" };

/** English with every vowel doubled, which makes it about a third longer. */
const stretch = (text) => text.replace(/[aeiou]/g, (vowel) => ACCENTED[vowel]);

export const STRETCHED = "en-XA";

/** What picknight/wording.py reads: each translation by its English, with plain `{placeholders}`. */
export function serverWording(language) {
  const plain = (tokens) =>
    [tokens].flat().map((one) => (Array.isArray(one) ? `{${one[0]}}` : one));
  const pairs = readCatalogue(language)
    .items.filter((item) => item.msgctxt === SERVER && isDone(item))
    .map(({ msgid, msgstr }) => [msgid, plain(compile(msgstr[0])).join("")]);
  return JSON.stringify(Object.fromEntries(pairs));
}

/** Compiles messages in a language. One that has no translation stays in English. */
export function compiler(language) {
  if (language === STRETCHED) return ({ english }) => compile(english, stretch);
  const find = translations(readCatalogue(language));
  return (message) => {
    try {
      return compile(find(message) ?? message.english);
    } catch (error) {
      throw new Error(`${language}.po, ${message.context}: ${error.message}`);
    }
  };
}
