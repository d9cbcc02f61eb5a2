// What the hand can do to one piece. None of it changes the piece's volume.

import {
  across,
  areaScale,
  between,
  clamp,
  distance,
  dot,
  ease,
  first,
  heading,
  inverse,
  last,
  lengthOf,
  minus,
  ORIGIN,
  type Point,
  pace,
  place,
  plus,
  scaling,
  steady,
  times,
} from "../geometry";
import { type Bead, carried, extent, middleOf, type Piece, probe, scaleOf } from "./piece";

const RIGHT: Point = { x: 1, y: 0 };
/** The sum of a stretched ball's aspect ratio and its reciprocal. */
const MOST_STRETCH = 6.2;
const MOST_SPREAD = 2;
const MOST_LIMBS = 9;
const MOST_WALLS = 6;
const THINNEST = 9;
const TIP = 7;

function overstretched({ frame }: Piece): boolean {
  return dot(frame.u, frame.u) + dot(frame.v, frame.v) > MOST_STRETCH * areaScale(frame);
}

function stretch(piece: Piece, from: Point, to: Point): Piece {
  const way = heading(from, to);
  const [low, high] = extent(piece, way);
  const middle = middleOf(piece);
  const anchor = plus(middle, times(way, low - dot(middle, way)));
  for (let gain = Math.min(2, distance(from, to) / (high - low)); gain > 0.01; gain *= 0.96) {
    const longer = carried(piece, scaling(anchor, way, 1 + gain, 1 / (1 + gain)));
    if (!overstretched(longer)) return longer;
  }
  return piece;
}

/** Bends a roll, which thins as it lengthens and will not go thinner than a thread. */
function draw(piece: Piece, from: Point, to: Point): Piece {
  const { beads, walls } = first(piece.limbs);
  const back = inverse(piece.frame);
  const grip = place(back, from);
  const gaps = beads.map((bead) => distance(bead, grip));
  const held = gaps.indexOf(Math.min(...gaps));
  const length = lengthOf(beads);
  for (let share = 1; share > 0.05; share *= 0.9) {
    const pull = times(minus(place(back, to), grip), share);
    const span = ((120 + distance(pull, ORIGIN)) * (beads.length - 1)) / length;
    const moved = beads.map((bead, i) =>
      plus(bead, times(pull, ease(1 - Math.abs(i - held) / span))),
    );
    const r = (first(beads).r * length) / lengthOf(moved);
    if (r < THINNEST || r > 50) continue;
    return { ...piece, limbs: [{ beads: moved.map((point) => ({ ...point, r })), walls }] };
  }
  return piece;
}

/** Draws a tapering point out along `path`; the piece shrinks by as much as the point takes. */
function pinch(piece: Piece, path: readonly Point[], radius: number): Piece {
  if (piece.limbs.length >= MOST_LIMBS) return piece;
  const area = piece.volume * piece.spread;
  const root = clamp(radius * 0.36, 14, 52);
  const step = 16;
  const most = clamp(Math.floor((0.4 * area) / (root + TIP) / step), 2, 24);
  const start = plus(first(path), times(heading(first(path), middleOf(piece)), root / 2));
  const route = steady(pace([start, ...path], step, most), 2);
  if (route.length < 2) return piece;
  const shrink = Math.sqrt(area / (area + lengthOf(route) * (root + TIP)));
  const smaller = carried(piece, scaling(start, RIGHT, shrink, shrink));
  const back = inverse(smaller.frame);
  const beads = route.map(
    (point, i): Bead => ({
      ...place(back, point),
      r: (root + ((TIP - root) * i) / (route.length - 1)) / scaleOf(smaller),
    }),
  );
  return { ...smaller, limbs: [...piece.limbs, { beads, walls: [] }] };
}

/** Bends a roll; stretches a ball held by its middle; pinches one held by its edge. */
export function pull(piece: Piece, path: readonly Point[]): Piece {
  const from = first(path);
  const to = last(path);
  if (distance(from, to) < 8) return piece;
  if (first(piece.limbs).beads.length > 1) return draw(piece, from, to);
  const { depth, radius } = probe(piece, from);
  const byEdge = depth < radius * 0.4 && radius > 36;
  if (!byEdge) return stretch(piece, from, to);
  const edge = between(from, middleOf(piece), clamp(-depth / (radius - depth), 0, 1));
  return pinch(piece, [edge, ...path.slice(1)], radius);
}

/** Presses the piece down, so that it is wider and thinner. */
export function squash(piece: Piece): Piece {
  const gain = Math.min(1.42, MOST_SPREAD / piece.spread);
  if (gain < 1.01) return piece;
  const wider = scaling(middleOf(piece), RIGHT, Math.sqrt(gain), Math.sqrt(gain));
  return { ...carried(piece, wider), spread: piece.spread * gain };
}

/** Nobody pushes quite straight, and most flat sides are meant to be level or upright. */
function squared(way: Point): Point {
  if (Math.abs(way.x) < 0.18) return { x: 0, y: Math.sign(way.y) };
  if (Math.abs(way.y) < 0.18) return { x: Math.sign(way.x), y: 0 };
  return way;
}

/** Pushes a side flat as far as `to`. The clay that was there bulges out sideways. */
export function flattenSide(piece: Piece, from: Point, to: Point): Piece {
  const { walls } = first(piece.limbs);
  if (walls.length >= MOST_WALLS) return piece;
  const way = squared(heading(from, to));
  const normal = { x: dot(piece.frame.u, way), y: dot(piece.frame.v, way) };
  const inward = heading(ORIGIN, normal);
  let [low, high] = extent(piece, way);
  for (const wall of walls) {
    const level = dot(place(piece.frame, wall.at), way);
    if (dot(wall.inward, inward) > 0.9) low = Math.max(low, level);
    if (dot(wall.inward, inward) < -0.9) high = Math.min(high, level);
  }
  const share = Math.min(0.6, (dot(to, way) - low) / (high - low));
  if (high - low < 20 || share <= 0) return piece;
  const middle = middleOf(piece);
  const face = plus(middle, times(way, low + share * (high - low) - dot(middle, way)));
  const wall = { at: place(inverse(piece.frame), face), inward };
  const limbs = piece.limbs.map((limb) => ({ ...limb, walls: [...limb.walls, wall] }));
  const bulged = carried(piece, scaling(middle, across(way), 1 + 0.5 * share * share, 1));
  return { ...(overstretched(bulged) ? piece : bulged), limbs };
}

/** Leaves the knife's track in the piece, if `route` touches it. */
export function carve(piece: Piece, route: readonly Point[], scoops: boolean): Piece {
  if (!route.some((point) => probe(piece, point).depth > -10)) return piece;
  const back = inverse(piece.frame);
  const path = route.map((point) => place(back, point));
  return { ...piece, cuts: [...piece.cuts, { path, scoops }] };
}
