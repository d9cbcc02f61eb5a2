/** What the server finds wrong with a deck or its file, by the code of the error or note. */

import type { Reason } from "../../../generated/wire";
import { number } from "../../../language/format";

export const problems: Record<string, (details: Reason["details"]) => string> = {
  "file-size": (d) => `That file is larger than ${d.most} MB.`,
  "unzipped-size": (d) => `That workbook unzips to more than ${d.most} MB.`,
  "many-rows": (d) =>
    `That is more than ${number(d.most)} rows or words. Split it into smaller decks.`,
  "many-cells": (d) => `That file is too large: the limit is ${number(d.most)} cells.`,
  "many-cards": (d) => `A deck holds ${number(d.most)} cards at most.`,
  "deck-size": (d) => `The cards come to more than ${d.most} MB. Split the deck.`,
  "not-text": () => "That is not a list of words. Save it as plain text, CSV, JSON, .xlsx or .ods.",
  damaged: () => "That is not a spreadsheet, or it is damaged or locked. Save it again as .xlsx.",
  "slow-workbook": (d) => `That workbook took over ${d.most} s to read. Save it as CSV.`,
  "bad-json": (d) =>
    `The JSON breaks at line ${d.line}, column ${d.column}. Check its quotes, brackets and commas.`,
  "deep-json": (d) => `The JSON is nested more than ${d.most} deep.`,
  "no-cards": () => "There are no words to read.",
  "no-word-column": () => "Choose Word above the column that holds the words.",
  "unknown-encoding": (d) => `“${d.text}” is not an encoding.`,
  "unknown-language": (d) => `“${d.text}” is not a language, so it was not used.`,
  "unknown-role": (d) => `“${d.text}” is not something that a column can hold.`,
  "bad-title": (d) => `Give the deck a title of 1 to ${d.most} characters.`,
  "empty-word": () => "The word is empty.",
  "no-word": (d) => `There is no word beside “${d.text}”.`,
  "no-letters": (d) => `“${d.text}” has no letters or digits.`,
  "long-text": (d) =>
    `“${d.text}” has ${number(d.length)} characters, and the limit is ${number(d.most)}.`,
  bar: (d) => `“${d.text}” holds “|”, which separates answers and clues in a file.`,
  "many-alternatives": (d) =>
    `A card has room for ${d.most} other answers and ${d.most} forbidden clues.`,
  "no-activity": (d) => `“${d.text}” offers no activity. Give at least one a price.`,
  "bad-price": (d) =>
    `The price for ${d.activity} must be a whole number from 1 to ${number(d.most)}.`,
  "same-word": (d) => `The deck already has a card for “${d.text}”.`,
  "last-card": () => "That is the last card. Delete the whole deck instead.",
  unprintable: (d) =>
    d.cards === 1
      ? `“${d.text}” cannot be printed: the server has no font for it, or it overfills its card.`
      : `${number(d.cards)} cards cannot be printed, for want of a font or of room: ${d.text}`,
  encoding: (d) => `If “${d.text}” looks wrong, choose other letters above.`,
  "other-sheet": (d) => `The sheet “${d.text}” was not read, only “${d.chosen}”.`,
  comment: (d) => `“${d.text}” is a comment.`,
  heading: (d) => `“${d.text}” was taken as a heading, not as a card.`,
  "maybe-heading": (d) => `“${d.text}” was kept as a card. Is it a heading?`,
  totals: () => "This row was taken as the table's totals.",
  "read-as-list": () => "Every item was read as a card. Is this a table?",
  "word-column": (d) => `The words are “${d.text}” and those below it.`,
  "unused-column": (d) => `The column with “${d.text}” is not used.`,
  "stray-cell": (d) => `“${d.text}” is under no heading, and was left out.`,
  "one-card": (d) => `“${d.text}” was read as one card, not several.`,
  "open-quote": () => "A quotation mark is never closed, so it was kept as text.",
  date: (d) => `The sheet holds “${d.text}” as a date or time, not as text.`,
  controls: (d) => `Control characters were taken out of “${d.text}”.`,
  garbled: (d) => `“${d.text}” looks garbled, and was kept as it is.`,
  "usual-price": (d) =>
    `The price “${d.text}” is not a whole number from 1 to ${number(d.most)}, so it was not used.`,
  "no-question": () => "There is a price for a question, but no question.",
  "telling-question": (d) => `The question for “${d.text}” holds its answer.`,
  repeat: (d) => `“${d.text}” repeats line ${number(d.first)}, so they are one card.`,
  "repeat-differs": (d) =>
    `“${d.text}” repeats line ${number(d.first)}, whose prices and question are kept.`,
  "few-cards": (d) =>
    `A game draws ${d.drawn} cards, and this deck has ${d.cards}. The lobby can top it up.`,
};
