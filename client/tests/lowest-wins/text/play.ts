import { count, list, plural } from "../../../src/language/format";

export const play = {
  choose: "Choose a number",
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  waiting: (names: string[]) => `Waiting for ${list(names)}`,
  won: (names: string[]) => plural(names.length, `${list(names)} wins!`, `${list(names)} win!`),
  chose: (number: number) => `chose ${number}`,
  points: (points: number) => count(points, "point"),
};
