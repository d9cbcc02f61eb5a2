import { count } from "../../../language/format";

export const report = {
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
  makeDeck: (words: number) => `Make a deck of the ${count(words, "missed word")}`,
  deckTitle: (day: string) => `Missed on ${day}`,
  openDeck: "The deck is kept. Open it",
};
