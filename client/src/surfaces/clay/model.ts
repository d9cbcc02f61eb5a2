import { Op } from "../edits";
import {
  between,
  clamp,
  distance,
  first,
  keptInside,
  last,
  lengthOf,
  minus,
  type Point,
  pace,
  SIZE,
  shifting,
  steady,
  turning,
} from "../geometry";
import type { Craft } from "../work";
import { branch } from "./joints";
import { carried, middleOf, newPiece, type Piece, pieceAt } from "./piece";
import { carve, flattenSide, pull, squash } from "./shaping";

/** The pieces on the board, lowest first. Whatever they have not taken is still in the lump. */
export type Clay = readonly Piece[];

export const VOLUME = 360_000;
export const SAUCER = { x: 92, y: SIZE - 92, r: 80 };

const MOST_PIECES = 40;
const MOST_CUTS = 100;
const SMALLEST_BALL = 21;
/** About half the lump. */
const LARGEST_BALL = 250;
const PULLED_BALL = 75;
const ROLL = 25;
const ROLL_STEP = 20;
/** A path shorter than this is a tap. */
const TAP = 24;

const areaOf = (radius: number) => Math.PI * radius * radius;
const onSaucer = (point: Point) => distance(point, SAUCER) < SAUCER.r;

export function lumpOf(clay: Clay): number {
  return clay.reduce((left, piece) => left - piece.volume, VOLUME);
}

function spent(clay: Clay): boolean {
  return clay.length >= MOST_PIECES || lumpOf(clay) < areaOf(ROLL);
}

function ball(clay: Clay, at: Point, radius: number): Clay {
  if (spent(clay)) return clay;
  const volume = Math.min(areaOf(radius), lumpOf(clay));
  return [...clay, newPiece([{ ...at, r: Math.sqrt(volume / Math.PI) }], volume)];
}

/** Where a drag that grows a ball stops. It limits the hand only: stored edits may go further. */
export function ballReach(from: Point, to: Point): Point {
  const radius = distance(from, to);
  return onSaucer(from) || radius <= LARGEST_BALL ? to : between(from, to, LARGEST_BALL / radius);
}

function pullOff(clay: Clay, to: Point): Clay {
  return onSaucer(to) ? clay : ball(clay, to, PULLED_BALL);
}

function roll(clay: Clay, path: readonly Point[]): Clay {
  if (spent(clay)) return clay;
  const longest = (lumpOf(clay) - areaOf(ROLL)) / (2 * ROLL);
  const most = Math.min(140, 1 + Math.floor(longest / ROLL_STEP));
  const route = pace(path, ROLL_STEP, most);
  if (route.length < most && distance(last(route), last(path)) > 4) route.push(last(path));
  const beads = steady(route, 2).map((point) => ({ ...point, r: ROLL }));
  return [...clay, newPiece(beads, areaOf(ROLL) + 2 * ROLL * lengthOf(beads))];
}

function reshaped(clay: Clay, change: (piece: Piece) => Piece): Clay {
  const pieces = clay.map(change);
  return pieces.some((piece, i) => piece !== clay[i]) ? pieces : clay;
}

function flatten(clay: Clay, path: readonly Point[]): Clay {
  const from = first(path);
  if (distance(from, last(path)) < TAP) {
    const held = pieceAt(clay, from);
    return reshaped(clay, (piece) => (piece === held ? squash(piece) : piece));
  }
  for (const point of pace([from, last(path)], 20, 40)) {
    const met = pieceAt(clay, point, 0);
    if (!met) continue;
    return reshaped(clay, (piece) =>
      piece === met ? flattenSide(piece, from, last(path)) : piece,
    );
  }
  return clay;
}

function cut(clay: Clay, path: readonly Point[]): Clay {
  const length = lengthOf(path);
  const route = pace(path, clamp(length / 40, 14, 40), 48);
  if (length >= TAP && route.length < 48) route.push(last(path));
  const scoops = length > 150 && distance(first(route), last(route)) < Math.min(70, length / 6);
  const track = steady(scoops ? [...route, first(route)] : route, 2);
  let room = clay.reduce((left, piece) => left - piece.cuts.length, MOST_CUTS);
  return reshaped(clay, (piece) => {
    const carved = room > 0 ? carve(piece, track, scoops) : piece;
    if (carved !== piece) room--;
    return carved;
  });
}

function carry(clay: Clay, tool: number, from: Point, to: Point): Clay {
  const held = pieceAt(clay, from, onSaucer(from) ? 0 : undefined);
  if (!held) return tool === Op.move && onSaucer(from) ? pullOff(clay, to) : clay;
  if (distance(from, to) === 0) return clay;
  const { all, pivot } = branch(clay, held);
  if (tool === Op.move && onSaucer(to) && !onSaucer(from)) {
    return clay.filter((piece) => !all.has(piece));
  }
  const frame =
    tool === Op.turn
      ? turning(pivot, from, to)
      : shifting(keptInside(middleOf(held), minus(to, from)));
  return clay.map((piece) => (all.has(piece) ? carried(piece, frame) : piece));
}

export const clay: Craft<Clay> = {
  blank: [],
  tools: [Op.ball, Op.roll, Op.pull, Op.flatten, Op.carve, Op.move, Op.turn],
  maxGestures: 400,
  spent,
  apply(state, tool, path) {
    const from = first(path);
    const to = last(path);
    switch (tool) {
      case Op.ball:
        if (onSaucer(from)) return pullOff(state, to);
        return ball(state, from, Math.max(SMALLEST_BALL, distance(from, to)));
      case Op.roll:
        return roll(state, path);
      case Op.pull: {
        const held = pieceAt(state, from);
        if (!held && onSaucer(from)) return pullOff(state, to);
        return reshaped(state, (piece) => (piece === held ? pull(piece, path) : piece));
      }
      case Op.flatten:
        return flatten(state, path);
      case Op.carve:
        return cut(state, path);
      default:
        return carry(state, tool, from, to);
    }
  },
};
