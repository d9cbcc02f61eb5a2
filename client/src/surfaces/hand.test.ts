import assert from "node:assert/strict";
import { test } from "node:test";
import { SAUCER } from "./clay/model";
import { type Edit, Op } from "./edits";
import type { Point } from "./geometry";
import { Hand } from "./hand";

function handOn(edits: Edit[]): Hand {
  return new Hand(
    () => edits.at(-1),
    (edit) => edits.push(edit),
  );
}

test("a fast pen stays within the budget, and its stroke ends where it lifted", () => {
  const edits: Edit[] = [];
  const hand = handOn(edits);
  hand.press(Op.pencil, { x: -5, y: 0.4 }, 0);
  for (let now = 1; now <= 1000; now++) {
    hand.move({ x: now, y: (now % 2) * 10 });
    hand.tick(now + 0.5);
  }
  hand.lift(1001);
  assert.ok(edits.length > 20 && edits.length <= 30);
  assert.ok(edits.every((edit) => edit.length <= 64 && edit.every(Number.isInteger)));
  assert.deepEqual(edits[0], [Op.pencil, 0, 0, 0]);
  assert.deepEqual(edits.at(-1)?.slice(-2), [1000, 0]);
});

test("two quick taps are two gestures, timed on from the last stored edit", () => {
  const edits: Edit[] = [[Op.pencil, 90_000, 1, 1]];
  const hand = handOn(edits);
  for (const now of [20, 120]) {
    hand.press(Op.pencil, { x: now, y: 5 }, now);
    hand.lift(now + 30);
  }
  assert.deepEqual(edits.slice(1), [
    [Op.pencil, 90_000, 20, 5],
    [Op.pencil, 90_100, 120, 5],
  ]);
});

test("a ball stops growing at about half the lump, but one pulled off it goes anywhere", () => {
  const drag = (from: Point) => {
    const edits: Edit[] = [];
    const hand = handOn(edits);
    hand.press(Op.ball, from, 0);
    hand.move({ x: 900, y: 500 });
    hand.lift(50);
    return edits.at(-1)?.slice(-2);
  };
  assert.deepEqual(drag({ x: 400, y: 500 }), [650, 500]);
  assert.deepEqual(drag(SAUCER), [900, 500]);
});
