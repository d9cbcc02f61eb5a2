import { count, plural } from "../../../language/format";

export const print = {
  holds: "Word cards, the Wheel, score sheets and a page of rules.",
  deck: "Words",
  builtIn: "The built-in deck",
  kept: (title: string, cards: number) => `${title} (${count(cards, "card")})`,
  linked: "The deck in this link",
  leaveOut: (cards: number) => plural(cards, "Leave it out", "Leave them out"),
  ownWords: "Use your own words",
  sheetsUnknown: "Three sheets of paper, and one more for every nine cards.",
  companionHint: "No sand timer or spinner at home? One phone can stand in.",
  companion: "Timer, Wheel and score pad",
};
