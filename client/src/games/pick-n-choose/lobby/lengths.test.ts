import assert from "node:assert/strict";
import { test } from "node:test";
import { LENGTHS, lengthOf, minutesFor } from "./lengths";

test("the lengths are those in the manual, for one side to four", () => {
  const table = Object.values(LENGTHS).map((rules) =>
    [1, 2, 3, 4].map((sides) => minutesFor(rules, sides)),
  );
  assert.deepEqual(table, [
    [5, 12, 18, 24],
    [13, 32, 48, 64],
    [19, 44, 66, 88],
  ]);
});

test("other rules have no name, and no timer has no length", () => {
  assert.equal(lengthOf({ turns: 4, turn_time: 150_000 }), "box");
  assert.equal(lengthOf({ turns: 2, turn_time: 150_000 }), undefined);
  assert.equal(minutesFor({ turns: 4, turn_time: null }, 2), null);
});
