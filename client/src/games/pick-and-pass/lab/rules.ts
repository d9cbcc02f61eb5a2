/** The lab's settings as values: changing them, telling two apart, and naming them. */
import type { BotName, LabSetup, LabWish, Variant } from "../../../generated/wire";
import { names as t } from "../text/lab";

export type Wish = Omit<LabWish, "compare">;
export type Setting = keyof Variant;
export type Value = Variant[Setting];

export const SETTINGS: Setting[] = [
  "players",
  "colours",
  "numbers",
  "hand-size",
  "run-length",
  "colour-points",
  "run-points",
  "runs",
  "direction",
];

/** A variant that leaves its players open seats three or four, and is tried with four. */
export const USUAL_PLAYERS = 4;

export const firstWish = (variant: Variant): Wish => ({
  variant,
  bots: ["planner", "greedy", "greedy", "random"],
  games: 10_000,
  seed: 1,
});

/** The same bots. A smaller table loses its last seats, and a larger one repeats the last bot. */
const seating = (bots: BotName[], players: number): BotName[] =>
  Array.from({ length: players }, (_, seat) => bots[seat] ?? bots[bots.length - 1] ?? "random");

/**
 * The wish with other rules, and a bot for each seat. Any table but the usual one is written into
 * the variant, so that a file, a print and a room get the same table as the bots.
 */
export function withRules(wish: Wish, variant: Variant, table?: number | null): Wish {
  const seats = table ?? variant.players ?? USUAL_PLAYERS;
  const players = variant.players === null && seats === USUAL_PLAYERS ? null : seats;
  return { ...wish, variant: { ...variant, players }, bots: seating(wish.bots, seats) };
}

export const withSetting = (wish: Wish, setting: Setting, value: Value) =>
  withRules(wish, { ...wish.variant, [setting]: value });

export function valuesOf(setting: Setting, { ranges }: LabSetup): Value[] {
  if (setting === "runs") return ["any-colour", "one-colour"];
  if (setting === "direction") return ["left", "right", "alternate"];
  const [low, high] = ranges[setting] ?? [0, 0];
  return Array.from({ length: high - low + 1 }, (_, step) => low + step);
}

export const sameRules = (one: Variant, other: Variant) =>
  SETTINGS.every((setting) => one[setting] === other[setting]);

/** The rules as they were played at a table of that size, with nothing left open. */
export const asPlayed = (variant: Variant, players: number): Variant => ({
  ...variant,
  players,
  colours: variant.colours ?? players,
});

/** How a table's rules differ from the standard game's, leaving out a setting that is swept. */
export function nameOf(variant: Variant, players: number, standard: Variant, swept?: Setting) {
  const [ours, usual] = [asPlayed(variant, players), asPlayed(standard, players)];
  usual.players = USUAL_PLAYERS;
  const changed = SETTINGS.filter((key) => key !== swept && ours[key] !== usual[key]);
  return t.variant(changed.map((key) => t.setting[key](ours)));
}

const GROUPED = /^-?\d{1,3}([,.'’_\s])\d{3}(\1\d{3})*$/;
const PLAIN = /^[+-]?\d+(\.\d+)?(e\+?\d+)?$/i;

/** `1000000`, `1,000,000`, `1.000.000` and `1e6` are alike. Anything else is null, never a guess. */
export function readWhole(typed: string): number | null {
  const text = typed.normalize("NFKC").trim();
  const digits = GROUPED.test(text) ? text.replace(/[^-\d]/g, "") : text;
  return PLAIN.test(digits) && Number.isSafeInteger(Number(digits)) ? Number(digits) : null;
}
