import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../../connection/memory";
import { type Mark, type Mode, sidesIn, tally } from "./pad";
import { FRESH, millisLeft, recallSaved } from "./saved";

const KIT_1 =
  '{"format":1,"tool":"pad","timer":{"ends":1800000150000},"stop":3,"pad":{"mode":"teams",' +
  '"names":["Owls","Foxes"],"marks":[{"side":0,"points":40},{"side":1,"points":30},"end",' +
  '{"side":1,"points":-100}]}}';

function played(mode: Mode, ...turns: number[]) {
  const marks = turns.flatMap((points, turn): Mark[] => [
    { side: turn % sidesIn(mode), points },
    "end",
  ]);
  return tally({ mode, names: [], marks });
}

test("an entry in format 1 is still read", () => {
  remember("companion", KIT_1);
  const { pad, timer, stop } = recallSaved();
  assert.ok(pad);
  assert.deepEqual([tally(pad).totals, tally(pad).side, stop], [[40, -70], 1, 3]);
  assert.equal(millisLeft(timer, 1_800_000_100_000), 50_000);
  assert.equal(millisLeft(timer, 1_800_009_000_000), 0);
});

test("a damaged or newer entry gives a fresh start", () => {
  for (const entry of ["", "null", '{"format":1,"tool":"pad"}', KIT_1.replace(":1,", ":2,")]) {
    remember("companion", entry);
    assert.equal(recallSaved(), FRESH);
  }
});

test("two sides play four turns each", () => {
  for (const mode of ["teams", "three"] as const) {
    assert.equal(played(mode, 10, 0, 0, 0, 0, 0, 0).over, false);
    assert.equal(played(mode, 10, 0, 0, 0, 0, 0, 0, 0).winner, 0);
    assert.equal(played(mode, 10, 0, 0, 0, 0, 0, 0, 20).winner, 1);
  }
});

test("after a tie both sides play again, until it is broken", () => {
  const level = [10, 10, 0, 0, 0, 0, 0, 0];
  assert.equal(played("teams", ...level).over, false);
  assert.equal(played("teams", ...level, 50).over, false);
  assert.equal(played("teams", ...level, 50, 50).over, false);
  assert.equal(played("teams", ...level, 50, 50, 10, 20).winner, 1);
});

test("two players need 400 after all four turns", () => {
  assert.equal(played("two", 400, 0, 0).over, false);
  assert.equal(played("two", 100, 100, 100, 100).winner, 0);
  const short = played("two", 400, 0, 0, -100);
  assert.deepEqual([short.over, short.winner], [true, null]);
});
