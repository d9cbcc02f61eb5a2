import assert from "node:assert/strict";
import { test } from "node:test";
import { type Edit, Op } from "../edits";
import { doodle, gesture, nonsense } from "../samples";
import { Work } from "../work";
import { Field } from "./field";
import { type Clay, clay, lumpOf, SAUCER, VOLUME } from "./model";
import { type Piece, probe } from "./piece";

const made = (...gestures: Edit[][]) => new Work(clay, gestures.flat()).state();
const covers = (pieces: Clay, x: number, y: number) =>
  pieces.some((piece) => probe(piece, { x, y }).depth > 0);
const BALL = gesture(Op.ball, 500, 500, 650, 500);
const ARM = gesture(Op.roll, 640, 500, 900, 500);

function heights(pieces: Clay): Float32Array {
  const field = new Field(100);
  Array.from(field.melt(pieces));
  return field.height;
}

/** The area that is painted as clay, measured apart from the model's own accounts. */
const area = (pieces: Clay) => heights(pieces).filter((height) => height > 0).length * 100;
const heightAt = (pieces: Clay, x: number, y: number) => heights(pieces)[y * 10 + x / 10] as number;

test("no edits make more clay", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const work = new Work(clay);
    for (const edit of seed % 2 ? doodle(clay, seed, 60) : nonsense(clay, seed, 100)) {
      work.add(edit);
      assert.ok(lumpOf(work.state()) > -1e-6);
    }
    for (const piece of work.state()) {
      assert.ok(piece.volume > 0 && heights([piece]).every(Number.isFinite));
      assert.ok(area([piece]) < 2 * piece.volume * piece.spread, `seed ${seed}`);
    }
  }
});

test("the lump runs out, and a piece dropped on it goes back in", () => {
  const greedy = gesture(Op.ball, 500, 500, 1000, 1000);
  assert.equal(made(greedy, BALL, ARM).length, 1);
  assert.equal(lumpOf(made(greedy)), 0);
  assert.equal(lumpOf(made(greedy, gesture(Op.move, 500, 500, SAUCER.x, SAUCER.y))), VOLUME);
});

test("stretching, pinching and bending reach the finger with the same clay", () => {
  for (const [start, fromX, x, y] of [
    [BALL, 500, 700, 500],
    [BALL, 645, 800, 400],
    [ARM, 770, 770, 350],
  ] as const) {
    const pulled = made(start, gesture(Op.pull, fromX, 500, (fromX + x) / 2, (500 + y) / 2, x, y));
    assert.ok(covers(pulled, x - 10, y + 6) && !covers(made(start), x - 10, y + 6));
    assert.equal(lumpOf(pulled), lumpOf(made(start)));
    assert.ok(Math.abs(area(pulled) / area(made(start)) - 1) < 0.15);
  }
});

test("a tap squashes a piece wider and lower; a push flattens one side", () => {
  const squashed = made(BALL, gesture(Op.flatten, 500, 500));
  assert.ok(area(squashed) > 1.3 * area(made(BALL)));
  assert.ok(heightAt(squashed, 500, 500) < 0.7 * heightAt(made(BALL), 500, 500));
  const pushed = made(BALL, gesture(Op.flatten, 500, 300, 500, 450));
  assert.ok(!covers(pushed, 500, 440) && covers(pushed, 500, 460));
});

test("carving sinks a groove or a hollow, and a button stands proud", () => {
  const level = heightAt(made(BALL), 500, 500);
  const after = (more: Edit[]) => heightAt(made(BALL, more), 500, 500) - level;
  assert.ok(after(gesture(Op.carve, 450, 505, 550, 505)) < -20);
  assert.ok(after(gesture(Op.carve, 440, 440, 560, 440, 560, 560, 440, 560, 440, 440)) < -50);
  assert.ok(after(gesture(Op.ball, 505, 505)) > 15);
});

test("pieces that nearly touch melt together", () => {
  const pair = made(gesture(Op.ball, 400, 505, 500, 505), gesture(Op.ball, 610, 505, 710, 505));
  assert.ok(!covers(pair, 505, 505) && heightAt(pair, 500, 500) > 0);
});

test("an arm swings at the shoulder, and the body brings it along", () => {
  const waved = made(BALL, ARM, gesture(Op.turn, 880, 500, 640, 200));
  assert.deepEqual(waved[0], made(BALL)[0]);
  assert.ok(covers([waved[1] as Piece], 640, 260));
  assert.ok(covers(made(BALL, ARM, gesture(Op.move, 500, 500, 500, 200)), 880, 200));
});
