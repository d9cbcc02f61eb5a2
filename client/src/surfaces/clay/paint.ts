import { contours } from "d3-contour";
import { fit, newPen, type Painter, type Pen } from "../canvas";
import { clamp, SIZE } from "../geometry";
import { Field } from "./field";
import { type Clay, lumpOf, SAUCER, VOLUME } from "./model";
import { newPiece, type Piece } from "./piece";

const BOARD = { red: 214, green: 233, blue: 228 };
const LIGHT = { x: -0.45, y: -0.6, z: 0.66 };
/** Halfway between the light and the eye, where a damp surface gleams. */
const GLEAM = { x: -0.247, y: -0.329, z: 0.911 };
const SHADOW = { x: 9, y: 15, blur: 12 };
const MOVING_CELLS = 200;
const RESTING_CELLS = 500;

/** Blurs along rows and writes them as columns, so two calls blur both ways. */
function smear(from: Float32Array, to: Float32Array, cells: number, radius: number): void {
  const share = 1 / (2 * radius + 1);
  for (let row = 0; row < cells; row++) {
    const start = row * cells;
    let sum = (from[start] as number) * (radius + 1);
    for (let x = 0; x < radius; x++) sum += from[start + x] as number;
    for (let x = 0; x < cells; x++) {
      sum += from[start + Math.min(cells - 1, x + radius)] as number;
      sum -= from[start + Math.max(0, x - radius - 1)] as number;
      to[x * cells + row] = sum * share;
    }
  }
}

/** Lights a field at one resolution. */
class Lighting {
  private readonly field: Field;
  private readonly pen: Pen;
  private readonly board: ImageData;
  private readonly clay: ImageData;
  private readonly around: Float32Array;
  private readonly scratch: Float32Array;
  private outline: number[][][] = [];
  private job?: { pieces: readonly Piece[]; steps: Iterator<void> };

  constructor(readonly cells: number) {
    this.field = new Field(cells);
    this.pen = newPen(cells);
    this.board = this.pen.createImageData(cells, cells);
    this.clay = this.pen.createImageData(cells, cells);
    for (const { data } of [this.board, this.clay]) data.fill(255);
    this.around = new Float32Array(cells * cells);
    this.scratch = new Float32Array(cells * cells);
  }

  /** Takes whichever steps are still to be taken, unless other pieces are asked for meanwhile. */
  *light(pieces: readonly Piece[]): Generator<void> {
    if (this.job?.pieces !== pieces) this.job = { pieces, steps: this.steps(pieces) };
    while (this.job.pieces === pieces && !this.job.steps.next().done) yield;
  }

  private *steps(pieces: readonly Piece[]): Generator<void> {
    const { cells, field, around, scratch } = this;
    const radius = Math.max(1, Math.round((SHADOW.blur * cells) / SIZE));
    yield* field.melt(pieces);
    yield smear(field.height, scratch, cells, radius);
    yield smear(scratch, around, cells, radius);
    yield this.shadeBoard();
    yield this.shadeClay();
    // The grid is coarse, so the outline is traced and clipped to stay sharp on any screen.
    this.outline = contours()
      .size([cells, cells])
      .contour(field.depth as never, 0)
      .coordinates.flat();
    yield;
  }

  paintBoard(pen: Pen): void {
    this.show(pen, this.board);
    pen.beginPath();
    pen.arc(SAUCER.x, SAUCER.y, SAUCER.r, 0, 2 * Math.PI);
    pen.fillStyle = "rgb(255 255 255 / 0.45)";
    pen.fill();
    pen.strokeStyle = "rgb(60 100 95 / 0.3)";
    pen.lineWidth = 4;
    pen.stroke();
  }

  paintClay(pen: Pen): void {
    const { cells } = this;
    pen.save();
    pen.beginPath();
    for (const ring of this.outline) {
      for (const [i, [x = 0, y = 0]] of ring.entries()) {
        pen[i === 0 ? "moveTo" : "lineTo"]((x * SIZE) / cells, (y * SIZE) / cells);
      }
    }
    pen.clip("evenodd");
    this.show(pen, this.clay);
    pen.restore();
  }

  private show(pen: Pen, image: ImageData): void {
    this.pen.putImageData(image, 0, 0);
    pen.drawImage(this.pen.canvas, 0, 0, SIZE, SIZE);
  }

  private shadeBoard(): void {
    const { cells, around } = this;
    const { data } = this.board;
    const dx = Math.round((SHADOW.x * cells) / SIZE);
    const dy = Math.round((SHADOW.y * cells) / SIZE);
    for (let y = 0, i = 0; y < cells; y++) {
      const row = Math.max(0, y - dy) * cells;
      for (let x = 0; x < cells; x++, i++) {
        const over = (around[row + Math.max(0, x - dx)] as number) + 0.5 * (around[i] as number);
        const shade = (0.52 * over) / (over + 34);
        data[4 * i] = BOARD.red * (1 - shade);
        data[4 * i + 1] = BOARD.green * (1 - shade * 0.94);
        data[4 * i + 2] = BOARD.blue * (1 - shade * 0.84);
      }
    }
  }

  private shadeClay(): void {
    const { cells, around } = this;
    const { depth, height, carved } = this.field;
    const { data } = this.clay;
    const step = SIZE / cells;
    for (let y = 0, i = 0; y < cells; y++) {
      const up = y > 0 ? cells : 0;
      const down = y < cells - 1 ? cells : 0;
      for (let x = 0; x < cells; x++, i++) {
        if ((depth[i] as number) < -5 * step) continue;
        const left = x > 0 ? i - 1 : i;
        const right = x < cells - 1 ? i + 1 : i;
        // At the rim the height is too steep for the grid, and the outline gives the slope.
        const rim = clamp(1.5 - (depth[i] as number) / step, 0, 1);
        const inner = (1 - rim) / (2 * step);
        const outer = (rim * 1.3) / step;
        const slopeX =
          ((height[left] as number) - (height[right] as number)) * inner +
          ((depth[left] as number) - (depth[right] as number)) * outer;
        const slopeY =
          ((height[i - up] as number) - (height[i + down] as number)) * inner +
          ((depth[i - up] as number) - (depth[i + down] as number)) * outer;
        const z = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
        const facing = (slopeX * LIGHT.x + slopeY * LIGHT.y + LIGHT.z) * z;
        let gleam = Math.max(0, (slopeX * GLEAM.x + slopeY * GLEAM.y + GLEAM.z) * z);
        for (let squarings = 0; squarings < 4; squarings++) gleam *= gleam;
        const hollow = Math.max(0, (around[i] as number) - (height[i] as number)) * (1 - rim) * z;
        const cut = carved[i] as number;
        const open = (1 - Math.min(0.4, hollow * 0.05)) * (1 - (0.75 * cut) / (cut + 34));
        const light = (0.5 + 0.5 * facing) * open;
        const shine = 30 * gleam * open * open;
        data[4 * i] = 84 + 158 * light + shine * 0.5 - 50 * (1 - open);
        data[4 * i + 1] = 30 + (40 + 62 * light) * light + shine;
        data[4 * i + 2] = 30 + 52 * light * light + shine;
      }
    }
  }
}

/** Shared by every canvas: a gallery would otherwise hold megabytes of grid for each sculpture. */
const lightings = new Map<number, Lighting>();

function lightingFor(pen: Pen, mostCells: number): Lighting {
  // A few fixed sizes, so that dragging a window's edge does not pile up grids.
  const cells = Math.min(mostCells, Math.ceil(pen.canvas.width / 100) * 100);
  const lighting = lightings.get(cells) ?? new Lighting(cells);
  lightings.set(cells, lighting);
  return lighting;
}

function lit(pen: Pen, pieces: readonly Piece[], mostCells: number): Lighting {
  const lighting = lightingFor(pen, mostCells);
  Array.from(lighting.light(pieces));
  return lighting;
}

function withLump(clay: Clay): readonly Piece[] {
  const left = Math.max(0, lumpOf(clay));
  const r = (SAUCER.r - 8) * Math.sqrt(left / VOLUME);
  return r < 5 ? clay : [newPiece([{ ...SAUCER, r }], left), ...clay];
}

export function clayPainter(): Painter<Clay> {
  let last: { clay: Clay; pieces: readonly Piece[] } | undefined;
  /** The very same pieces for the same clay, so that what was prepared for them is used. */
  function piecesOf(clay: Clay) {
    if (last?.clay !== clay) last = { clay, pieces: withLump(clay) };
    return last.pieces;
  }
  return {
    paint(pen, clay, moving) {
      fit(pen);
      const lighting = lit(pen, piecesOf(clay), moving ? MOVING_CELLS : RESTING_CELLS);
      lighting.paintBoard(pen);
      lighting.paintClay(pen);
    },
    *prepare(pen, clay) {
      yield* lightingFor(pen, RESTING_CELLS).light(piecesOf(clay));
    },
    paintAlone: (pen, clay) => lit(pen, clay, RESTING_CELLS).paintClay(pen),
  };
}
