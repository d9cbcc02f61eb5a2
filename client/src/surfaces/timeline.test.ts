import assert from "node:assert/strict";
import { test } from "node:test";
import { Op } from "./edits";
import { pad } from "./pad/model";
import { Timeline } from "./timeline";

const EDITS = [
  [Op.pencil, 0, 0, 0],
  [Op.drag, 40, 100, 0],
  [Op.drag, 80, 200, 0],
  [Op.pencil, 60_000, 500, 500],
];

test("a longer list is added to, and any other is rebuilt", () => {
  const timeline = new Timeline(pad);
  timeline.show(EDITS.slice(0, 3));
  const stroke = timeline.work.state();
  assert.ok(timeline.show(EDITS));
  assert.equal(timeline.work.state().under, stroke);
  assert.ok(!timeline.show([[Op.eraser, 0, 0, 0], ...EDITS.slice(1)]));
  assert.ok(timeline.work.state().under?.stroke?.erases);
});

test("edits that arrive in a bunch glide in, and are all shown within 200 ms", () => {
  const timeline = new Timeline(pad);
  timeline.follow(EDITS.slice(0, 3), 0);
  const tips = [];
  for (let now = 48; now <= 200; now += 16) {
    tips.push(timeline.work.state(timeline.advance(now)).stroke?.path.at(-1)?.x ?? -1);
  }
  assert.deepEqual(
    tips,
    [...tips].sort((a, b) => a - b),
  );
  assert.ok(new Set(tips).size >= 6);
  assert.equal(tips.at(-1), 200);
});

test("playback shortens a long pause, and in steps shows only whole gestures", () => {
  for (const [steps, shown] of [
    [false, [0, 1, 2, 3, 4]],
    [true, [0, 3, 4]],
  ] as const) {
    const timeline = new Timeline(pad);
    timeline.show(EDITS);
    timeline.replay(0, steps);
    const lengths = new Set();
    for (let now = 0; now <= 1000; now += 10) {
      const ahead = timeline.advance(now);
      if (steps) assert.deepEqual(ahead, []);
      lengths.add(timeline.work.length);
    }
    assert.deepEqual([...lengths], shown);
  }
});
