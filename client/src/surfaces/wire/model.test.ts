import assert from "node:assert/strict";
import { test } from "node:test";
import { type Edit, Op } from "../edits";
import { distance, type Point } from "../geometry";
import { doodle, gesture, nonsense } from "../samples";
import { Work } from "../work";
import { LINK, LINKS, wire } from "./model";

const made = (...gestures: Edit[][]) => new Work(wire, gestures.flat()).state();
const near = (points: readonly Point[], x: number, y: number) =>
  points.some((point) => distance(point, { x, y }) < LINK);
const LINE = gesture(Op.lay, 100, 500, 900, 500);

test("there are always two wires, and no link stretches or breaks", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const work = new Work(wire);
    for (const edit of seed % 2 ? doodle(wire, seed, 40) : nonsense(wire, seed, 150)) {
      work.add(edit);
      assert.equal(work.state().length, 2);
      for (const { points } of work.state()) {
        assert.equal(points.length, LINKS + 1);
        const links = points.slice(1).map((point, i) => distance(point, points[i] as Point));
        assert.ok(links.every((link) => Math.abs(link - LINK) < 1e-6));
      }
    }
  }
});

test("a bend follows the finger, takes wire off the coil and leaves the rest alone", () => {
  const [straight] = made(LINE);
  const [bent] = made(LINE, gesture(Op.bend, 500, 500, 500, 300));
  assert.ok(near(bent.points, 500, 300) && !near(bent.points, 500, 500));
  assert.ok(near(bent.points, 150, 500) && near(bent.points, 850, 500));
  assert.ok(bent.laid > straight.laid);
});

test("a new line takes the second wire, unless it starts at the first one's coil", () => {
  const laid = (...values: number[]) => made(LINE, gesture(Op.lay, ...values)).map((w) => w.laid);
  assert.deepEqual(laid(100, 100, 350, 100), [66, 20]);
  assert.deepEqual(laid(892, 500, 892, 750), [86, 0]);
});

test("the second wire takes over where the first runs out", () => {
  const wires = made(gesture(Op.lay, 0, 0, 1000, 0, 1000, 700, 0, 700, 0, 200));
  assert.equal(wires[0].laid, LINKS);
  assert.ok(near(wires[1].points, 0, 300));
});

test("a wire moves and turns as one", () => {
  const [{ points }] = made(
    LINE,
    gesture(Op.turn, 800, 500, 496, 800),
    gesture(Op.move, 496, 500, 296, 500),
  );
  assert.ok(near(points, 296, 110) && near(points, 296, 880));
});
