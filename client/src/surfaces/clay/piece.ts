import {
  areaScale,
  between,
  centreOf,
  closest,
  compose,
  distance,
  dot,
  type Frame,
  inverse,
  minus,
  type Point,
  place,
  UNMOVED,
} from "../geometry";

export interface Bead extends Point {
  readonly r: number;
}

/** A flattened side: clay remains where `inward` points from `at`. */
export interface Wall {
  readonly at: Point;
  readonly inward: Point;
}

/** The clay swept out by a ball running through the beads, less what its walls took. */
export interface Limb {
  readonly beads: readonly Bead[];
  readonly walls: readonly Wall[];
}

export interface Cut {
  readonly path: readonly Point[];
  /** A cut that closes on itself scoops out what it surrounds. */
  readonly scoops: boolean;
}

/** Limbs and cuts are in the piece's own coordinates, which `frame` places on the board. */
export interface Piece {
  readonly limbs: readonly Limb[];
  readonly cuts: readonly Cut[];
  readonly frame: Frame;
  /** What it took from the lump: the area that it covered when it was pulled off. */
  readonly volume: number;
  /** How many times that area it has been pressed out to. */
  readonly spread: number;
}

export function newPiece(beads: readonly Bead[], volume: number): Piece {
  return { limbs: [{ beads, walls: [] }], cuts: [], frame: UNMOVED, volume, spread: 1 };
}

export const scaleOf = (piece: Piece) => Math.sqrt(areaScale(piece.frame));

export function carried(piece: Piece, frame: Frame): Piece {
  return { ...piece, frame: compose(frame, piece.frame) };
}

/** The beads on the board, with the radius that they would have if they were not stretched. */
export function beadsOf(piece: Piece): Bead[] {
  const scale = scaleOf(piece);
  return piece.limbs.flatMap(({ beads }) =>
    beads.map((bead) => ({ ...place(piece.frame, bead), r: bead.r * scale })),
  );
}

export function middleOf(piece: Piece): Point {
  return place(piece.frame, centreOf(piece.limbs[0]?.beads ?? []));
}

/** About how far inside the piece a point is (negative outside), and how plump it is there. */
export function probe(piece: Piece, point: Point): { depth: number; radius: number } {
  const p = place(inverse(piece.frame), point);
  let depth = -Infinity;
  let radius = 0;
  for (const { beads, walls } of piece.limbs) {
    let limit = Infinity;
    for (const wall of walls) limit = Math.min(limit, dot(minus(p, wall.at), wall.inward));
    beads.forEach((a, i) => {
      const b = beads[i + 1] ?? a;
      const t = closest(p, a, b);
      const r = a.r + (b.r - a.r) * t;
      const inside = Math.min(limit, r - distance(p, between(a, b, t)));
      if (inside <= depth) return;
      depth = inside;
      radius = r;
    });
  }
  return { depth: depth * scaleOf(piece), radius: radius * scaleOf(piece) };
}

/** The least and greatest of `dot(point, way)` over the piece, ignoring its walls. */
export function extent(piece: Piece, way: Point): [number, number] {
  const u = dot(piece.frame.u, way);
  const v = dot(piece.frame.v, way);
  const offset = dot(piece.frame.at, way);
  const scale = Math.sqrt(u * u + v * v);
  let low = Infinity;
  let high = -Infinity;
  for (const { beads } of piece.limbs) {
    for (const { x, y, r } of beads) {
      low = Math.min(low, x * u + y * v + offset - r * scale);
      high = Math.max(high, x * u + y * v + offset + r * scale);
    }
  }
  return [low, high];
}

/** The topmost piece under a finger, or else the nearest within `reach`. */
export function pieceAt(pieces: readonly Piece[], point: Point, reach = 60): Piece | undefined {
  let found: Piece | undefined;
  let best = -reach;
  for (const piece of pieces) {
    const depth = Math.min(0, probe(piece, point).depth);
    if (depth < best) continue;
    best = depth;
    found = piece;
  }
  return found;
}
