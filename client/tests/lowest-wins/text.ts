import { count, list } from "../../src/text/en/common";

export const box = {
  title: "Lowest wins",
  blurb: "Choose a number in secret. The lowest that nobody shares takes the point.",
  facts: "2+ players · 2 min",
};

export const text = {
  choose: "Choose a number",
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  waiting: (names: string[]) => `Waiting for ${list(names)}`,
  won: (names: string[]) => `${list(names)} ${names.length === 1 ? "wins" : "win"}!`,
  chose: (number: number) => `chose ${number}`,
  points: (points: number) => count(points, "point"),
};
