import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameResult } from "../generated/wire";
import { winsByName } from "./wins";

const side = (won: boolean, ...names: string[]) => ({
  won,
  players: names.map((name) => ({ name, bot: name === "Dizzy" })),
});
const game = (...sides: unknown[]) => ({ tables: [{ sides }] }) as GameResult;

test("a team's win is each member's, capitals do not matter, and bots are left out", () => {
  const games = [
    game(side(true, "Ann", "Cy"), side(false, "Ben", "Di")),
    game(side(true, "ann"), side(true, "Dizzy"), side(false, "Cy")),
  ];
  assert.deepEqual(
    winsByName(games).map(({ name, wins, games }) => `${name} ${wins}/${games}`),
    ["Ann 2/2", "Cy 1/2", "Ben 0/1", "Di 0/1"],
  );
});
