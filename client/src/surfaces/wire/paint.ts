import { fit, type Painter, type Pen, trace } from "../canvas";
import { dot, heading, type Point, SIZE } from "../geometry";
import type { Wires } from "./model";

/** Copper, then steel. */
const METALS = [
  { tint: "24 76%", paler: 2 },
  { tint: "212 20%", paler: 14 },
] as const;
const GAUGE = 17;
/** Wire shines where it runs across the light. */
const SHINE: Point = { x: 0.8, y: -0.6 };
/** Painted a few links at a time, so that later wire crosses over earlier wire. */
const RUN = 2;
const LAYERS = [
  { width: 1, lift: 0, dull: 13, bright: 20 },
  { width: 0.72, lift: 0.8, dull: 34, bright: 54 },
  { width: 0.42, lift: 1.8, dull: 48, bright: 74 },
  { width: 0.16, lift: 2.6, dull: 60, bright: 99 },
];

function paintWire(pen: Pen, points: readonly Point[], which: number, gauge: number): void {
  const { tint, paler } = METALS[which === 0 ? 0 : 1];
  pen.lineCap = "round";
  pen.strokeStyle = "rgb(0 8 16 / 0.16)";
  for (const blur of [1.6, 1]) {
    pen.lineWidth = gauge * blur;
    trace(pen, points, 6, 10);
    pen.stroke();
  }
  for (let i = 0; i < points.length - 1; i += RUN) {
    const facing = dot(heading(points[i] as Point, points[i + RUN] as Point), SHINE) ** 4;
    pen.lineCap = i === 0 || i + RUN >= points.length - 1 ? "round" : "butt";
    LAYERS.forEach(({ width, lift, dull, bright }, layer) => {
      pen.lineWidth = gauge * width;
      pen.strokeStyle = `hsl(${tint} ${Math.min(100, paler + dull + (bright - dull) * facing)}%)`;
      // Upper layers start further back, to cover the join with the run before.
      trace(pen, points.slice(Math.max(0, i - (layer > 0 ? 2 : 1)), i + RUN + 1), -lift, -lift);
      pen.stroke();
    });
  }
}

export function wirePainter(): Painter<Wires> {
  return {
    paint(pen, wires) {
      fit(pen);
      pen.fillStyle = "#21404d";
      pen.fillRect(0, 0, SIZE, SIZE);
      pen.fillStyle = "#2a4c5a";
      for (let at = 100; at < SIZE; at += 100) {
        pen.fillRect(at - 1, 0, 2, SIZE);
        pen.fillRect(0, at - 1, SIZE, 2);
      }
      pen.lineJoin = "round";
      // On a thumbnail the true gauge would be a hair.
      const gauge = Math.max(GAUGE, (2.5 * SIZE) / pen.canvas.width);
      wires.forEach(({ points }, i) => {
        paintWire(pen, points, i, gauge);
      });
    },
    paintAlone(pen, wires, line) {
      pen.lineJoin = "round";
      wires.forEach(({ points, laid }, i) => {
        if (laid > 0) paintWire(pen, points, i, line);
      });
    },
  };
}
