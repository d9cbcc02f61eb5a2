import assert from "node:assert/strict";
import { test } from "node:test";
import { clay } from "./clay/model";
import { MAX_EDITS, Op, POINTS_A_GESTURE } from "./edits";
import { lengthOf, SIZE } from "./geometry";
import { LEAD, pad, type Sheet } from "./pad/model";
import { doodle, gesture, nonsense } from "./samples";
import { wire } from "./wire/model";
import { type Craft, Work } from "./work";

const CRAFTS: Record<string, Craft<unknown>> = { pad, clay, wire };

for (const [name, craft] of Object.entries(CRAFTS)) {
  test(`${name}: watching every edit ends where a replay does`, () => {
    for (let seed = 1; seed <= 3; seed++) {
      const edits = [...nonsense(craft, seed, 40), ...doodle(craft, seed, 30)];
      const live = new Work(craft);
      for (const edit of edits) {
        live.add(edit);
        live.state([{ x: 1, y: 2 }]);
        live.state();
      }
      assert.notDeepEqual(live.state(), craft.blank);
      assert.deepEqual(live.state(), new Work(craft, edits).state());
    }
  });

  test(`${name}: condensed edits make the same piece, within a face's bounds`, () => {
    for (let seed = 1; seed <= 3; seed++) {
      const before = [...doodle(craft, seed + 9, 5), [Op.clear, 0]];
      const after = [...nonsense(craft, seed, 20), ...doodle(craft, seed, 20)];
      const work = new Work(craft, [...before, ...after]);
      const edits = work.condensed();
      assert.deepEqual(new Work(craft, edits).state(), work.state());
      for (const edit of edits) {
        assert.ok(edit[0] !== Op.undo && edit[0] !== Op.clear && edit.length <= 18);
        assert.ok(edit.every((number) => number >= 0 && number <= SIZE));
      }
    }
  });

  test(`${name}: undo takes back the last gesture that changed anything, or a clear`, () => {
    const work = new Work(craft);
    const history = [work.state()];
    const edits = doodle(craft, 5, 40).filter(([op]) => op !== Op.undo);
    edits.forEach((edit, i) => {
      work.add(edit);
      const ended = edits[i + 1]?.[0] !== Op.drag;
      if (ended && work.state() !== history.at(-1)) history.push(work.state());
    });
    assert.ok(history.length > 10);
    work.add([Op.clear, 0]);
    assert.equal(work.state(), craft.blank);
    for (const earlier of history.reverse()) {
      work.add([Op.undo, 0, work.undoDepth()]);
      assert.equal(work.state(), earlier);
    }
    assert.equal(work.undoDepth(), 0);
  });
}

function strokes(sheet: Sheet | undefined): number[][] {
  if (!sheet?.stroke) return [];
  return [...strokes(sheet.under), sheet.stroke.path.flatMap(({ x, y }) => [x, y])];
}

test("movement after an undo or an unknown op joins no earlier stroke", () => {
  for (const between of [[...gesture(Op.pencil, 5, 5), [Op.undo, 0]], [[31, 0, 5, 5]]]) {
    const edits = [...gesture(Op.pencil, 1, 2), ...between, [Op.drag, 0, 9, 9]];
    assert.deepEqual(strokes(new Work(pad, edits).state()), [[1, 2]]);
  }
});

test("points are brought onto the surface", () => {
  const edits = [[Op.pencil, 0, -32768, 32767, 7]];
  assert.deepEqual(strokes(new Work(pad, edits).state()), [[0, SIZE]]);
});

test("edits, gestures, points and line length are all bounded", () => {
  const dots = new Work(pad, Array(MAX_EDITS).fill([Op.pencil, 0, 1, 1]));
  assert.ok(dots.full);
  assert.equal(dots.undoDepth(), 0);
  assert.equal(strokes(dots.state()).length, pad.maxGestures);
  dots.add([Op.clear, 0]);
  assert.notEqual(dots.state(), pad.blank);

  const endless = (...values: number[]) =>
    new Work(pad, [[Op.pencil, 0, 0, 0], ...Array(5000).fill([Op.drag, 0, ...values])]).state();
  assert.equal(endless(0, 0, 1, 1).stroke?.path.length, POINTS_A_GESTURE);
  assert.equal(lengthOf(endless(0, 0, SIZE, 0).stroke?.path ?? []), LEAD);
});
