// A stored format, described in docs/surfaces.md: an op's number and meaning never change.

import { clamp, type Point, SIZE } from "./geometry";

/** `[op, t, ...values]`, all integers; `t` is in milliseconds since the surface's first edit. */
export type Edit = readonly number[];
export type Material = "drawing" | "clay" | "wire";

export const Op = {
  drag: 0,
  undo: 1,
  clear: 2,
  move: 3,
  turn: 4,
  pencil: 8,
  eraser: 9,
  ball: 16,
  roll: 17,
  pull: 18,
  flatten: 19,
  carve: 20,
  lay: 24,
  bend: 25,
} as const;

export const MAX_EDITS = 12_000;
export const POINTS_AN_EDIT = 8;
export const POINTS_A_GESTURE = 4000;

export const whole = (value: number | undefined) => (value ?? 0) | 0;

export const timeOf = (edit: Edit | undefined) => Math.max(0, edit?.[1] || 0);

/** The points that an edit carries, brought onto the surface. */
export function pointsOf(edit: Edit): Point[] {
  const points = [];
  for (let i = 2; i + 1 < edit.length && points.length < POINTS_AN_EDIT; i += 2) {
    points.push({ x: clamp(whole(edit[i]), 0, SIZE), y: clamp(whole(edit[i + 1]), 0, SIZE) });
  }
  return points;
}
