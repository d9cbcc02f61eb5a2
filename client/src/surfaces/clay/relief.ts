// Turns one piece into numbers on a grid. `field.ts` melts these together.

import { clamp, ease, first, inverse, type Point, place, SIZE } from "../geometry";
import { type Bead, type Cut, extent, type Limb, type Piece, scaleOf } from "./piece";

/** How far outside a piece its pull on other pieces is felt. */
const MELT = 34;
export const FAR = -3 * MELT;
const GROOVE = { halfWidth: 17, depth: 24 };
const SCOOP_DEPTH = 60;

/** A rectangle of grid cells; `right` and `bottom` are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Inside the clay, its height is the square root of `depth` times `girth`, less `carved`. */
export interface Relief extends Box {
  /** Distance in from the outline; negative outside. */
  readonly depth: Float32Array;
  readonly girth: Float32Array;
  readonly carved: Float32Array;
}

function boxAround(piece: Piece, margin: number, cells: number): Box {
  const [left, right] = extent(piece, { x: 1, y: 0 });
  const [top, bottom] = extent(piece, { x: 0, y: 1 });
  const cell = (at: number) => clamp(Math.round((at * cells) / SIZE), 0, cells);
  return {
    left: cell(left - margin),
    top: cell(top - margin),
    right: cell(right + margin),
    bottom: cell(bottom + margin),
  };
}

/** Calls `visit` for each cell near the segment, with the cell's place in the piece. */
function sweep(
  piece: Piece,
  relief: Relief,
  cells: number,
  [a, b]: readonly [Bead, Bead],
  margin: number,
  visit: (index: number, gap: number, t: number, x: number, y: number) => void,
): void {
  const beads = [a, b].map((bead) => ({ ...bead, r: bead.r + margin }));
  const box = boxAround({ ...piece, limbs: [{ beads, walls: [] }] }, 0, cells);
  const { u, v, at } = inverse(piece.frame);
  const step = SIZE / cells;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const perLength = 1 / (dx * dx + dy * dy || 1);
  // Where it tapers, the ball that reaches furthest is not the nearest but one further up.
  const taper = Math.min(0.9, (b.r - a.r) ** 2 * perLength);
  const lean = Math.sign(b.r - a.r) * Math.sqrt(taper / (1 - taper));
  const width = relief.right - relief.left;
  const left = Math.max(box.left, relief.left);
  const right = Math.min(box.right, relief.right);
  for (let row = Math.max(box.top, relief.top); row < Math.min(box.bottom, relief.bottom); row++) {
    for (let column = left; column < right; column++) {
      const x = (u.x * (column + 0.5) + v.x * (row + 0.5)) * step + at.x;
      const y = (u.y * (column + 0.5) + v.y * (row + 0.5)) * step + at.y;
      const aside = Math.abs((x - a.x) * dy - (y - a.y) * dx);
      const t = clamp(((x - a.x) * dx + (y - a.y) * dy + lean * aside) * perLength, 0, 1);
      const offX = x - a.x - dx * t;
      const offY = y - a.y - dy * t;
      const index = (row - relief.top) * width + column - relief.left;
      visit(index, Math.sqrt(offX * offX + offY * offY), t, x, y);
    }
  }
}

const WAVE = Float32Array.from({ length: 1024 }, (_, i) => Math.sin((i * Math.PI) / 512));
const wave = (at: number) => WAVE[at & 1023] as number;

/** Thumb marks, from -1 to 1. They travel with the piece. */
function dents(x: number, y: number): number {
  return (wave(x * 5 + y * 2 + 130 * wave(y * 4)) + wave(y * 7 - x * 3 + 150 * wave(x * 5))) / 2;
}

function addLimb(piece: Piece, relief: Relief, cells: number, { beads, walls }: Limb): void {
  const { depth, girth } = relief;
  const scale = scaleOf(piece);
  const plump = Math.max(...beads.map((bead) => bead.r)) * scale;
  const ceiling = piece.spread > 1 ? (0.8 * plump) / piece.spread ** 2 : Infinity;
  for (let i = 0; i < Math.max(1, beads.length - 1); i++) {
    const a = beads[i] as Bead;
    const b = beads[i + 1] ?? a;
    sweep(piece, relief, cells, [a, b], (1.5 * MELT) / scale, (index, gap, t, x, y) => {
      const radius = (a.r + (b.r - a.r) * t) * scale;
      let inside = radius - gap * scale;
      if (inside + 3 < (depth[index] as number)) return;
      const dent = dents(x, y);
      let full = 2 * radius - Math.max(0, inside) + dent * 2;
      inside += dent * 1.4 * Math.min(1, (gap * scale) / radius);
      for (const { at, inward } of walls) {
        // Steeper than a true distance, so that the top stays plump right up to a flat side.
        const wall = 3 * scale * ((x - at.x) * inward.x + (y - at.y) * inward.y);
        const round = Math.min(radius / 2, 20 + Math.max(0, inside));
        const blend = Math.max(0, round - Math.abs(wall - inside)) / round;
        inside = Math.min(inside, wall) - (blend * blend * round) / 4;
      }
      if (inside <= (depth[index] as number)) return;
      const over = (Math.max(0, inside) * full) / (ceiling * ceiling);
      if (over > 0) full /= Math.sqrt(1 + over * over);
      depth[index] = inside;
      girth[index] = full;
    });
  }
}

/** Marks the cells inside a loop, by where its edges cross each row. */
function enclosed(loop: readonly Point[], relief: Relief, cells: number): Uint8Array {
  const width = relief.right - relief.left;
  const inside = new Uint8Array(relief.depth.length);
  for (let row = relief.top; row < relief.bottom; row++) {
    const y = ((row + 0.5) * SIZE) / cells;
    const crossings: number[] = [];
    loop.forEach((a, i) => {
      const b = loop[i + 1] ?? a;
      if (a.y > y === b.y > y) return;
      const x = a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
      crossings.push(clamp(Math.round((x * cells) / SIZE) - relief.left, 0, width));
    });
    crossings.sort((a, b) => a - b);
    const start = (row - relief.top) * width;
    for (let i = 0; i + 1 < crossings.length; i += 2) {
      inside.fill(1, start + (crossings[i] as number), start + (crossings[i + 1] as number));
    }
  }
  return inside;
}

function addCut(piece: Piece, relief: Relief, cells: number, { path, scoops }: Cut): void {
  const poke = path.length === 1 ? 1.35 : 1;
  const reach = (scoops ? 26 : GROOVE.halfWidth * poke) / scaleOf(piece);
  const gaps = new Float32Array(relief.depth.length).fill(reach);
  path.forEach((point, i) => {
    const ends = [
      { ...point, r: 0 },
      { ...(path[i + 1] ?? point), r: 0 },
    ] as const;
    sweep(piece, relief, cells, ends, reach + 4, (index, gap) => {
      if (gap < (gaps[index] as number)) gaps[index] = gap;
    });
  });
  const loop = path.map((point) => place(piece.frame, point));
  const inside = scoops ? enclosed(loop, relief, cells) : undefined;
  for (let i = 0; i < gaps.length; i++) {
    const away = (gaps[i] as number) / reach;
    if (away > 0.999 && !inside?.[i]) continue;
    const sunk = inside
      ? SCOOP_DEPTH * ease(0.3 + (inside[i] ? 0.7 : -0.7) * away)
      : GROOVE.depth * poke * ease(1 - away);
    relief.carved[i] = (relief.carved[i] as number) + sunk;
  }
}

/** Melts one cell of `relief` into cell `i` of `onto`, and returns the newcomer's share of it. */
export function meltCell(
  onto: Pick<Relief, "depth" | "girth">,
  i: number,
  relief: Relief,
  from: number,
): number {
  const was = onto.depth[i] as number;
  const added = relief.depth[from] as number;
  const share = clamp(0.5 + (added - was) / (2 * MELT), 0, 1);
  onto.depth[i] = was + (added - was) * share + MELT * share * (1 - share);
  onto.girth[i] = (onto.girth[i] as number) * (1 - share) + (relief.girth[from] as number) * share;
  return share;
}

function emptyRelief(box: Box): Relief {
  const size = (box.right - box.left) * (box.bottom - box.top);
  return {
    ...box,
    depth: new Float32Array(size).fill(FAR),
    girth: new Float32Array(size),
    carved: new Float32Array(size),
  };
}

/** The piece on a grid of `cells` by `cells` that covers the board. */
export function reliefOf(piece: Piece, cells: number): Relief {
  const relief = emptyRelief(boxAround(piece, 1.5 * MELT, cells));
  addLimb(piece, relief, cells, first(piece.limbs));
  for (const limb of piece.limbs.slice(1)) {
    const point = emptyRelief(relief);
    addLimb(piece, point, cells, limb);
    for (let i = 0; i < point.depth.length; i++) {
      if ((point.depth[i] as number) > FAR) meltCell(relief, i, point, i);
    }
  }
  for (const cut of piece.cuts) addCut(piece, relief, cells, cut);
  return relief;
}
