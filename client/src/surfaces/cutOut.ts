import { newPen } from "./canvas";
import type { Edit, Material } from "./edits";
import { SIZE } from "./geometry";
import { MATERIALS } from "./materials";
import { Work } from "./work";

const PIXELS = 320;
/** The side of the rough copy in which the piece is measured. */
const ROUGH = 100;
/** The shares of the picture's width that the piece takes up, and that a line does. */
const FILLED = 0.9;
const LINE = 0.04;
const SMALLEST = 0.15 * SIZE;

/** The piece without its board, fitted to a circle and bold enough to show small, as a data URL. */
export function cutOut(material: Material, edits: readonly Edit[]): string {
  const { craft, painter } = MATERIALS[material];
  const state = new Work(craft, edits).state();
  const paint = (pixels: number, x: number, y: number, width: number) => {
    const pen = newPen(pixels);
    pen.scale(pixels / width, pixels / width);
    pen.translate(width / 2 - x, width / 2 - y);
    painter().paintAlone(pen, state, LINE * width);
    return pen;
  };
  const { data } = paint(ROUGH, SIZE / 2, SIZE / 2, SIZE).getImageData(0, 0, ROUGH, ROUGH);
  const xs: number[] = [];
  const ys: number[] = [];
  for (let i = 0; i < ROUGH * ROUGH; i++) {
    if ((data[4 * i + 3] as number) < 128) continue;
    xs.push((((i % ROUGH) + 0.5) * SIZE) / ROUGH);
    ys.push(((Math.floor(i / ROUGH) + 0.5) * SIZE) / ROUGH);
  }
  const middle = (all: number[]) => (Math.min(...all, SIZE) + Math.max(...all, 0)) / 2;
  const [x, y] = [middle(xs), middle(ys)];
  const reach = Math.max(SMALLEST, ...xs.map((at, i) => Math.hypot(at - x, (ys[i] as number) - y)));
  return paint(PIXELS, x, y, (2 * reach) / FILLED).canvas.toDataURL();
}
