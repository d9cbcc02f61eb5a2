import { count, list, plural } from "../../src/language/format";

export const box = {
  title: "Lowest wins",
  blurb: "Choose a number in secret. The lowest that nobody shares takes the point.",
  facts: "2+ players · 2 min",
};

export const text = {
  choose: "Choose a number",
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  waiting: (names: string[]) => `Waiting for ${list(names)}`,
  won: (names: string[]) => plural(names.length, `${list(names)} wins!`, `${list(names)} win!`),
  chose: (number: number) => `chose ${number}`,
  points: (points: number) => count(points, "point"),
};
