import { count, list, number } from "../../../language/format";

export const words = {
  summary: (cards: number) => `Words (${count(cards, "card")})`,
  mix: (names: string[]) => list(names),
  everyones: "Everyone's words",
  own: "Choose packs, bring your own, or have everyone add some",
  short: (cards: number, drawn: number) =>
    `A game draws ${drawn} cards, and you have ${number(cards)}.`,
  shortage: "When they run out",
  topUp: "Top up from the built-in deck",
  reshuffle: "Reshuffle them",
};

export const guestWords = {
  title: "Everyone adds words",
  hint: "Add a few in secret. You will never be asked to guess your own.",
  onPhones: "Add a few in secret, on your phone.",
  label: "A secret word",
  add: "Add",
  yours: "Your secret words",
  remove: (word: string) => `Remove ${word}`,
  tally: "Words added so far",
  added: (n: number) => count(n, "word"),
  addedBy: (names: string[]) =>
    names.length === 0
      ? "Nobody has yet."
      : names.length > 8
        ? `So\u00a0far:\u00a0${count(names.length, "person", "people")}.`
        : `So\u00a0far:\u00a0${list(names)}.`,
  whose: (name: string) => `${name}'s words`,
  done: "Done, hide them",
};
