import { Op } from "../edits";
import {
  across,
  between,
  centreOf,
  distance,
  ease,
  type Frame,
  first,
  heading,
  keptInside,
  last,
  lengthOf,
  minus,
  type Point,
  pace,
  place,
  plus,
  SIZE,
  shifting,
  steady,
  times,
  turning,
} from "../geometry";
import type { Craft } from "../work";

export const LINK = 12;
export const LINKS = 220;

/** Always `LINKS` links of length `LINK`. The first `laid` are shaped; the rest is a coil. */
export interface Wire {
  readonly points: readonly Point[];
  readonly laid: number;
}

export type Wires = readonly [Wire, Wire];

/** How far from a wire a finger still takes hold of it. */
const REACH = 110;
const COIL_REACH = 60;
const SHORTEST_LAY = 2 * LINK;
const TIGHTEST_COIL = 15;
/** How far apart the turns of a coil lie, for each radian. */
const PITCH = 2.2;

/** Completes `shape`, whose points are one link apart, by winding the spare wire at its end. */
function coiled(shape: readonly Point[]): Wire {
  const points = [...shape];
  const spare = LINKS + 1 - shape.length;
  const widest = TIGHTEST_COIL + 2.4 * Math.sqrt(spare);
  let way = heading(shape.at(-2) ?? last(shape), last(shape));
  // The coil curls towards the middle of the shape, where it spoils the outline least.
  // The margin stops it flapping from side to side along a straight line.
  const inwards = minus(centreOf(shape), last(shape));
  const side = way.x * inwards.y - way.y * inwards.x < -40 ? -1 : 1;
  // Layers of spiral, in and out, counted back from the tip so that the top one is complete.
  const layer = widest * widest - TIGHTEST_COIL * TIGHTEST_COIL;
  for (let left = spare; left > 0; left--) {
    const wound = (2 * PITCH * LINK * left) % (2 * layer);
    const sine = LINK / Math.sqrt(widest * widest - Math.abs(layer - wound));
    const bent = plus(times(way, Math.sqrt(1 - sine * sine)), times(across(way), side * sine));
    way = heading({ x: 0, y: 0 }, bent);
    points.push(plus(last(points), times(way, LINK)));
  }
  return { points, laid: shape.length - 1 };
}

const shapeOf = (wire: Wire) => wire.points.slice(0, wire.laid + 1);
const coilOf = (wire: Wire) => centreOf(wire.points.slice(wire.laid));
const hasSpare = (wire: Wire) => wire.laid < LINKS;

function swapped(wires: Wires, old: Wire, wire: Wire): Wires {
  return wires[0] === old ? [wire, wires[1]] : [wires[0], wire];
}

/** A coil under the finger; failing that an unused wire; failing that the nearest coil. */
function nextToLay(wires: Wires, start: Point): Wire | undefined {
  const gap = (wire: Wire) =>
    Math.min(distance(start, coilOf(wire)), distance(start, last(shapeOf(wire))));
  const [nearest] = wires.filter(hasSpare).sort((a, b) => gap(a) - gap(b));
  if (nearest && gap(nearest) < COIL_REACH) return nearest;
  return wires.find((wire) => wire.laid === 0) ?? nearest;
}

function layAlong(wires: Wires, wire: Wire, route: readonly Point[]): Wires {
  const before = wire.laid > 0 ? shapeOf(wire) : route.slice(0, 1);
  const added = pace([last(before), ...route], LINK, LINKS + 2 - before.length).slice(1);
  const laid = swapped(wires, wire, coiled([...before, ...added]));
  // An unused wire takes over where this one runs out.
  const unused = laid.find((other) => other.laid === 0);
  const rest = route.slice(added.length);
  const ranOut = before.length + added.length > LINKS && lengthOf(rest) > 4 * SHORTEST_LAY;
  return unused && ranOut ? layAlong(laid, unused, rest) : laid;
}

function lay(wires: Wires, path: readonly Point[]): Wires {
  const route = steady(pace(path, LINK, 2 * LINKS + 2), 3);
  const wire = nextToLay(wires, first(path));
  return wire && lengthOf(route) >= SHORTEST_LAY ? layAlong(wires, wire, route) : wires;
}

function grab(wires: Wires, at: Point): { wire: Wire; index: number } | undefined {
  let held: { wire: Wire; index: number } | undefined;
  let nearest = REACH;
  for (const wire of wires) {
    wire.points.forEach((point, index) => {
      const gap = distance(point, at);
      if (gap > nearest) return;
      nearest = gap;
      held = { wire, index };
    });
  }
  return held;
}

/** The length that a bend needs comes off the coil or, with no coil left, off the far end. */
function bend(wire: Wire, index: number, pull: Point): Wire {
  const held = Math.min(index, wire.laid);
  const span = (130 + 0.6 * distance(pull, { x: 0, y: 0 })) / LINK;
  const route = shapeOf(wire).map((point, i) =>
    between(point, plus(point, pull), ease(1 - Math.abs(i - held) / span)),
  );
  // Half a link of slack, or every bend would round a link off the shape.
  const end = plus(last(route), times(heading(route.at(-2) ?? last(route), last(route)), LINK / 2));
  return coiled(pace([...route, end], LINK, LINKS + 1));
}

function carried(wire: Wire, frame: Frame): Wire {
  return { ...wire, points: wire.points.map((point) => place(frame, point)) };
}

function handle(wire: Wire, index: number, tool: number, from: Point, to: Point): Wire {
  const centre = centreOf(wire.laid > 0 ? shapeOf(wire) : wire.points);
  if (tool === Op.turn) return carried(wire, turning(centre, from, to));
  if (tool === Op.bend && wire.laid > 0) {
    return bend(wire, index, keptInside(wire.points[index] as Point, minus(to, from)));
  }
  return carried(wire, shifting(keptInside(centre, minus(to, from))));
}

export const wire: Craft<Wires> = {
  blank: [coiled([{ x: 80, y: SIZE - 122 }]), coiled([{ x: SIZE - 80, y: SIZE - 122 }])],
  tools: [Op.lay, Op.bend, Op.move, Op.turn],
  maxGestures: 600,
  spent: (wires) => !wires.some(hasSpare),
  apply(wires, tool, path) {
    if (tool === Op.lay) return lay(wires, path);
    const held = grab(wires, first(path));
    if (!held || distance(first(path), last(path)) === 0) return wires;
    return swapped(wires, held.wire, handle(held.wire, held.index, tool, first(path), last(path)));
  },
};
