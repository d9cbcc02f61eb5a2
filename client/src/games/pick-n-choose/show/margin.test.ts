import assert from "node:assert/strict";
import { test } from "node:test";
import { marginOf } from "./margin";

const margin = (scores: number[], contenders: number[]) =>
  marginOf({ scores, winners: [0], reason: "most-points" }, contenders);

test("a game is won by the lead over the runner-up, not over the last", () => {
  assert.equal(margin([300, 100], [0, 1]), 200);
  assert.equal(margin([300, 50, 280], [0, 1, 2]), 20);
});

test("a side that left or missed the tie-break is not the runner-up", () => {
  assert.equal(margin([300, 400, 250], [0, 1, 2]), 50);
  assert.equal(margin([300, 290, 200], [0, 2]), 100);
});
