// Brings each listed language's PO file up to date with the sources, or with --check says what is
// wrong with them. Other arguments name the languages. See docs/languages.md.
import { writeFileSync } from "node:fs";
import process from "node:process";
import { createItem, stringifyPo } from "pofile-ts";
import { fileOf, LANGUAGES, readCatalogue, translations } from "./messages/catalogues.mjs";
import { faults } from "./messages/check.mjs";
import { allMessages, strayWording } from "./messages/sources.mjs";

const named = process.argv.slice(2).filter((argument) => argument !== "--check");
const languages = named.length > 0 ? named : Object.keys(LANGUAGES).filter((one) => one !== "en");
const messages = allMessages();

function update(language) {
  const old = readCatalogue(language);
  const find = translations(old);
  const items = messages.map((message) => {
    const { context, english, file, note } = message;
    const kept = old.items.find(({ msgctxt, msgid }) => msgctxt === context && msgid === english);
    const item = kept?.msgstr[0] ? kept : { ...createItem(), msgstr: [find(message) ?? ""] };
    const extractedComments = note ? [note] : [];
    return { ...item, msgctxt: context, msgid: english, references: [file], extractedComments };
  });
  const headers = { Language: language, "Content-Type": "text/plain; charset=UTF-8" };
  writeFileSync(fileOf(language), stringifyPo({ ...old, headers, items }, { foldLength: 0 }));
  const left = items.filter(({ msgstr }) => !msgstr[0]).length;
  console.log(`${language}.po: ${left} of ${items.length} messages are still to be translated.`);
}

function check() {
  const found = [...strayWording()];
  for (const language of languages) {
    for (const fault of faults(messages, readCatalogue(language)))
      found.push(`${language}.po: ${fault}`);
  }
  console.log(found.join("\n") || `All ${messages.length} messages are in every language.`);
  process.exitCode = found.length > 0 ? 1 : 0;
}

if (!languages.every((language) => /^[a-z]{2,3}(-\w+)?$/.test(language))) {
  console.error("Name each language by its code, such as it or pt-PT.");
  process.exitCode = 1;
} else if (process.argv.includes("--check")) check();
else languages.forEach(update);
