import { count } from "../language/format";

export const print = {
  title: "Print and play",
  hint: "Make a PDF, cut out the cards, and have an evening without screens.",
  game: "Game",
  paper: "Paper",
  papers: { a4: "A4", letter: "US Letter" },
  backs: "Card backs",
  /** Part of the file's name: with card backs. */
  backsName: "backs",
  backsHint: "For a printer that does both sides.",
  sheets: (sheets: number) => `About ${count(sheets, "sheet")} of paper.`,
  make: "Make the PDF",
  making: "Making the PDF…",
  wait: "Setting the type. A large deck can take most of a minute.",
  done: (name: string, backs: boolean) =>
    backs
      ? `${name} is in your downloads. Print it at actual size, two-sided, flipped on the long edge.`
      : `${name} is in your downloads. Print it at actual size, one-sided.`,
};
