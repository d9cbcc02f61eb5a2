/** The three lengths of game that the lobby opens on, and how long any game will take. */
import type { HouseRules } from "../../../generated/wire";

export const LENGTHS = {
  quick: { turns: 2, turn_time: 90_000 },
  box: { turns: 4, turn_time: 150_000 },
  relaxed: { turns: 4, turn_time: 240_000 },
} satisfies Record<string, HouseRules>;

export type Length = keyof typeof LENGTHS;

export const lengthOf = ({ turns, turn_time }: HouseRules) =>
  (Object.keys(LENGTHS) as Length[]).find(
    (length) => LENGTHS[length].turns === turns && LENGTHS[length].turn_time === turn_time,
  );

/** Allowances for what happens around each turn, in milliseconds. See docs/house-rules.md. */
const NAMING_A_HOST = 20_000;
const STEALS = 40_000;
const SCORE_PAD = 30_000;

/** Null with no timer, when there is no telling. */
export function minutesFor({ turns, turn_time }: HouseRules, sides: number): number | null {
  if (turn_time === null) return null;
  const turn = NAMING_A_HOST + turn_time + (sides > 1 ? STEALS : 0) + SCORE_PAD;
  return Math.round((turns * sides * turn) / 60_000);
}
