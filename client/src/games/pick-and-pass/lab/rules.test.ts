import assert from "node:assert/strict";
import { test } from "node:test";
import type { LabSetup } from "../../../generated/wire";
import { firstWish, nameOf, readWhole, SETTINGS, valuesOf, withRules, withSetting } from "./rules";
import { keepWish, recallWish } from "./saved";

const SETUP: LabSetup = {
  standard: {
    players: null,
    colours: null,
    numbers: 6,
    "hand-size": 6,
    "run-length": 3,
    "colour-points": 1,
    "run-points": 2,
    runs: "any-colour",
    direction: "left",
  },
  ranges: Object.fromEntries(SETTINGS.map((setting) => [setting, [2, 8]])),
};
const FIRST = firstWish(SETUP.standard);

test("any two settings come back from the variant alone, and from a reload", () => {
  const changes = SETTINGS.flatMap((key) => valuesOf(key, SETUP).map((to) => [key, to] as const));
  for (const one of changes) {
    for (const other of changes) {
      const wish = withSetting(withSetting(FIRST, ...one), ...other);
      const back = withRules(FIRST, wish.variant);
      assert.equal(wish.variant[other[0]], other[1]);
      assert.deepEqual([back.variant, back.bots.length], [wish.variant, wish.bots.length]);
      keepWish(wish);
      assert.deepEqual(recallWish(), wish);
    }
  }
});

test("three bots make a variant for three, also in settings that were kept without the number", () => {
  assert.equal(withRules(FIRST, SETUP.standard, 3).variant.players, 3);
  keepWish({ ...FIRST, bots: FIRST.bots.slice(1) });
  assert.equal(recallWish()?.variant.players, 3);
});

test("only the standard game is called so", () => {
  const name = (changes: object, players: number) =>
    nameOf({ ...SETUP.standard, ...changes }, players, SETUP.standard);
  assert.equal(name({}, 4), "standard game");
  assert.equal(name({ players: 4, colours: 4 }, 4), "standard game");
  assert.equal(name({ players: 5 }, 5), "5 players");
  assert.equal(name({ players: 3, "hand-size": 5 }, 3), "3 players, hands of 5");
});

test("a typed number is read as meant, or not at all", () => {
  for (const typed of [
    "1e6",
    "1E+6",
    "1,000,000",
    "1.000.000",
    " 1 000 000",
    "１００００００",
    "0.1e7",
  ]) {
    assert.equal(readWhole(typed), 1_000_000, typed);
  }
  for (const typed of [
    "",
    "10k",
    "1.5",
    "1,5",
    "1e",
    "1e-3",
    "1e99",
    "0x10",
    "5 or 6",
    "1,000.500",
  ]) {
    assert.equal(readWhole(typed), null, typed);
  }
  assert.equal(readWhole("-5"), -5);
});
