import { plural } from "../../../language/format";

export const report = {
  /** It names a sheet of a spreadsheet: at most 31 characters, and none of : / ? * [ ]. */
  words: "Words",
  note: "Every word that a Host looked at. Seconds count from naming the activity, and wrong guesses are those that were typed.",
  word: "Word",
  result: "Result",
  results: { guessed: "Guessed", stolen: "Stolen", missed: "Missed" },
  seconds: "Seconds",
  how: "Put across by",
  untried: "Not tried",
  clues: "Clues",
  wrong: "Wrong guesses",
  host: "Host",
  turn: "Turn",
  makeDeck: (words: number) =>
    plural(words, "Make a deck of the missed word", "Make a deck of the # missed words"),
  deckTitle: (day: string) => `Missed on ${day}`,
  openDeck: "The deck is kept. Open it",
};
