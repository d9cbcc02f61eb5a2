// Edits for the unit tests.

import { type Edit, Op } from "./edits";
import type { Craft } from "./work";

/** Seeded whole numbers from `low` to `high`. */
export function dice(seed: number): (low: number, high: number) => number {
  let state = seed * 7919 + 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

/** One gesture through the points `x, y, x, y...`. */
export function gesture(op: number, ...values: number[]): Edit[] {
  const edits = [[op, 0, ...values.slice(0, 2)]];
  for (let i = 2; i < values.length; i += 2) edits.push([Op.drag, 0, ...values.slice(i, i + 2)]);
  return edits;
}

/** Wandering gestures with every tool, and now and then an undo. */
export function doodle(craft: Craft<unknown>, seed: number, gestures: number): Edit[] {
  const roll = dice(seed);
  return Array.from({ length: gestures }, () => {
    if (roll(0, 9) === 0) return [[Op.undo, 0, 1]];
    const values = [roll(200, 800), roll(200, 800)];
    for (let steps = roll(0, 8) * 2; steps > 0; steps--) {
      values.push((values.at(-2) as number) + roll(-70, 70));
    }
    return gesture(craft.tools[roll(0, craft.tools.length - 1)] as number, ...values);
  }).flat();
}

/** Anything that the server would let through, leaning to ops that do something. */
export function nonsense(craft: Craft<unknown>, seed: number, count: number): Edit[] {
  const roll = dice(seed);
  const value = () =>
    [roll(-32768, 32767), 500, roll(0, 1000), roll(0, 1000)][roll(0, 3)] as number;
  return Array.from({ length: count }, (_, t) => {
    const op =
      roll(0, 19) === 0 ? roll(0, 31) : (craft.tools[roll(0, craft.tools.length + 1)] ?? 0);
    return [op, t, ...Array.from({ length: roll(0, 62) }, value)];
  });
}
