import type { PriceLine } from "../../../generated/wire";
import { count, number } from "../../../language/format";

export const decks = {
  title: "Your decks",
  hint: "This week's vocabulary, or the family's own jokes. Your private link opens them elsewhere.",
  none: "No decks yet. Paste a few words, and they are cards.",
  all: "All decks",
  cards: (n: number) => count(n, "card"),
  isShared: "shared",
  failed: "That deck did not open",
  retry: "Try again",
  play: "Play it now",
  share: "Share",
  download: "Download",
  print: "Print",
  prices: "Prices",
  rename: "Rename",
  name: "Title",
  language: "Language",
  save: "Save",
  remove: "Delete",
  removeDeck: "Delete the deck",
  removeQuestion: (title: string) => `Delete “${title}” for good?`,
  xlsx: "Excel workbook (.xlsx)",
  csv: "Plain table (.csv)",
  downloadHint: "Either file can be changed in a spreadsheet program and brought back.",
  renamedElsewhere: (title: string) =>
    `This deck has just been changed elsewhere, and is called “${title}”. Save again to go ahead.`,
};

export const mix = {
  guests: "Everyone adds words",
  guestsHint: "Each guest adds a few in secret.",
  guestsLanguage: "Language of everyone's words",
  sampled: (drawn: number, all: number) => `${number(drawn)} drawn from ${count(all, "card")}`,
  copies: "Decks take equal turns.",
  manage: "Edit your decks",
  builtinOff: "The card packs are now off. Tap one to mix it in.",
};

export const importing = {
  title: "Bring a deck",
  paste: "Paste your words",
  example: "ice cream\ngiraffe\nbrushing your teeth",
  formats:
    "One a line, or all on one line with commas. Or drop a file here: text, CSV, Excel, ODS or JSON.",
  pick: "Choose a file",
  template: "Download a template",
  templateFile: "Picknight template.xlsx",
  preview: "Preview the cards",
  reading: "Reading…",
  unreadable: "That file could not be opened. Is it a folder?",
  found: (n: number) => `${count(n, "card")} found`,
  notes: (n: number) => `${count(n, "thing")} to check`,
  kinds: { merged: "Merged", skipped: "Skipped", doubtful: "Check" },
  note: (line: number | null, text: string) =>
    line === null ? text : `Line ${number(line)}: ${text}`,
  layout: "Read as",
  /** Ways to read a file. */
  layouts: { table: "Table", list: "List", lines: "Lines" },
  layoutHints: {
    list: "Each item between commas is a card, or each word if there are no commas.",
    lines: "Each whole line is a card.",
  },
  header: "The first row is a heading",
  column: (n: number) => `Column ${n}`,
  roles: {
    word: "Word",
    question: "Question",
    accept: "Other answers",
    forbidden: "Forbidden",
    price: "Price",
    ignore: "Ignore",
  },
  rareRoles: { language: "Language", title: "Title" },
  priceOf: (activity: string) => `${activity} price`,
  encoding: "Letters (the file's encoding)",
  /** Names of character encodings. */
  encodings: {
    cp1252: "Western European",
    cp1250: "Central European",
    cp1257: "Baltic",
    cp1254: "Turkish",
    cp1251: "Cyrillic",
    cp1253: "Greek",
    cp1255: "Hebrew",
    cp1256: "Arabic",
    cp874: "Thai",
    cp1258: "Vietnamese",
    cp932: "Japanese",
    cp949: "Korean",
    gb18030: "Simplified Chinese",
    big5hkscs: "Traditional Chinese",
    "mac-roman": "Classic Mac",
    cp850: "DOS",
    "utf-8": "Unicode (UTF-8)",
  },
  moreNotes: (n: number) => `Show more (${number(n)} left)`,
  back: "Back",
  keep: "Keep this deck",
  use: "Use these cards",
};

export const cards = {
  label: "Cards",
  search: "Search the cards",
  noMatch: "No card matches.",
  range: (from: number, to: number, all: number) =>
    `${number(from)}–${number(to)} of ${number(all)}`,
  previous: "Previous page",
  next: "Next page",
  also: "Also:",
  forbidden: "Forbidden:",
  edit: (word: string) => `Edit ${word}`,
};

export const editor = {
  add: "Add a card",
  change: "Edit the card",
  word: "Word",
  question: "Question (optional)",
  prices: "Prices",
  pricesHint: "Leave a price blank, and the card does not offer that activity.",
  accept: "Other answers, one a line",
  forbidden: "Forbidden clues, one a line",
  save: "Save the card",
  remove: "Delete the card",
  saved: (word: string) => `Saved “${word}”.`,
  removed: (word: string) => `Deleted “${word}”.`,
  undo: "Undo",
  changed: "This card has just been changed elsewhere, as below. Save again to replace it.",
  gone: "This card has just been renamed or deleted elsewhere. Save again to add yours.",
};

export const sharing = {
  title: "Share this deck",
  about:
    "Whoever has the link can read every card and take a copy. Open it yourself to move the deck to another phone.",
  make: "Make a link",
  link: "The deck's link",
  withdraw: "Withdraw the link",
  withdrawHint: "The link then stops working. Copies already taken stay with their owners.",
  hint: (n: number) => `Somebody has shared ${count(n, "card")} with you.`,
  take: "Keep a copy",
  dead: "This link does not work",
  deadHint: "It has been withdrawn, or part of it is missing. Ask for a new one.",
};

export const prices = {
  title: "Prices that learn",
  basis: (turns: number, seen: number) =>
    `From ${count(turns, "turn")}, in which ${count(seen, "card")} came up.`,
  nothing: (enough: number) =>
    `Nothing stands out yet. A price moves only after ${enough} or more tries of that card, that way.`,
  verdicts: { "too-easy": "Too easy", "too-hard": "Too hard" },
  passed: (passed: number, seen: number) => `Always passed: ${passed} times out of ${seen}`,
  evidence: ({ guessed, tries, stolen, seconds }: PriceLine) =>
    [
      seconds === null
        ? `Guessed ${guessed} of ${tries}`
        : `Guessed ${guessed} of ${tries}, in about ${seconds} s`,
      ...(stolen ? [`stolen ${stolen}`] : []),
    ].join("; "),
  /** Stands between the old price and the new one. */
  becomes: "should be",
  was: (printed: number) => `was ${printed}`,
  more: (n: number) => `Show more (${number(n)} left)`,
  apply: (n: number) => `Change ${count(n, "price")}`,
  reset: "Go back to the printed prices",
};
