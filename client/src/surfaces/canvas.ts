import { type Point, SIZE } from "./geometry";

export type Pen = CanvasRenderingContext2D;

/** Paints a material's states. It may keep caches, so make one for each canvas. */
export interface Painter<State> {
  /** Covers the whole canvas. While `moving`, it may trade detail for speed. */
  paint(pen: Pen, state: State, moving: boolean): void;
  /** Does the work of a paint at rest beforehand, in steps that are too short to hold up a touch. */
  prepare?(pen: Pen, state: State): Iterator<void>;
  /** Paints the piece and no board, by the pen's own transform, with lines `line` wide. */
  paintAlone(pen: Pen, state: State, line: number): void;
}

export function newPen(width: number, height = width): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext("2d") as Pen;
}

/** Makes the pen's coordinates those of the surface. */
export function fit(pen: Pen): void {
  const scale = pen.canvas.width / SIZE;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
}

export function trace(pen: Pen, points: readonly Point[], dx = 0, dy = 0): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x + dx, y + dy);
}
