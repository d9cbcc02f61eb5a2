// Models use only arithmetic and square roots, which every browser rounds alike.
// Math.hypot, Math.sin and powers may differ in the last digit, so only painters use them.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The side of the square that every surface is worked in, whatever the screen. */
export const SIZE = 1000;
export const ORIGIN: Point = { x: 0, y: 0 };

export const clamp = (n: number, low: number, high: number) => Math.min(high, Math.max(low, n));
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, k: number): Point => ({ x: a.x * k, y: a.y * k });
export const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
export const across = (a: Point): Point => ({ x: -a.y, y: a.x });
export const first = <T>(items: readonly T[]) => items[0] as T;
export const last = <T>(items: readonly T[]) => items[items.length - 1] as T;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

/** The unit vector from `a` to `b`; rightwards if they coincide. */
export function heading(a: Point, b: Point): Point {
  const length = distance(a, b);
  return length < 1e-6 ? { x: 1, y: 0 } : times(minus(b, a), 1 / length);
}

/** How far along the segment `a` to `b`, from 0 to 1, it comes closest to `p`. */
export function closest(p: Point, a: Point, b: Point): number {
  const x = b.x - a.x;
  const y = b.y - a.y;
  return clamp(((p.x - a.x) * x + (p.y - a.y) * y) / (x * x + y * y || 1), 0, 1);
}

export function lengthOf(path: readonly Point[]): number {
  let length = 0;
  for (let i = 1; i < path.length; i++) length += distance(path[i - 1] as Point, path[i] as Point);
  return length;
}

export function centreOf(points: readonly Point[]): Point {
  return times(points.reduce(plus, ORIGIN), 1 / points.length);
}

/** `shift`, cut short so that `point` stays on the surface. */
export function keptInside(point: Point, shift: Point): Point {
  const to = plus(point, shift);
  return minus({ x: clamp(to.x, 0, SIZE), y: clamp(to.y, 0, SIZE) }, point);
}

/** Eases from 0 at `t <= 0` to 1 at `t >= 1`. */
export function ease(t: number): number {
  const u = clamp(t, 0, 1);
  return u * u * (3 - 2 * u);
}

/** Points on `path`, from its start, each exactly `step` from the one before; at most `most`. */
export function pace(path: readonly Point[], step: number, most: number): Point[] {
  let here = first(path);
  let from = here;
  const points = [here];
  for (let i = 1; i < path.length && points.length < most; ) {
    const to = path[i] as Point;
    if (distance(here, to) < step) {
      from = to;
      i++;
      continue;
    }
    const way = heading(from, to);
    const offset = minus(from, here);
    const along = dot(offset, way);
    const reach = Math.sqrt(Math.max(0, along * along - dot(offset, offset) + step * step)) - along;
    here = plus(from, times(way, reach));
    from = here;
    points.push(here);
  }
  return points;
}

/** Takes a hand's tremor out of evenly spaced points. The two ends stay put. */
export function steady(path: readonly Point[], passes: number): readonly Point[] {
  let points = path;
  for (let pass = 0; pass < passes; pass++) {
    points = points.map((point, i, all) => {
      const before = all[i - 1];
      const after = all[i + 1];
      return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
    });
  }
  return points;
}

/** An affine map: the images of the two axes and of the origin. */
export interface Frame {
  readonly u: Point;
  readonly v: Point;
  readonly at: Point;
}

export const UNMOVED: Frame = { u: { x: 1, y: 0 }, v: { x: 0, y: 1 }, at: ORIGIN };

export const areaScale = ({ u, v }: Frame) => u.x * v.y - u.y * v.x;

export function place({ u, v, at }: Frame, p: Point): Point {
  return { x: u.x * p.x + v.x * p.y + at.x, y: u.y * p.x + v.y * p.y + at.y };
}

/** The frame that does `inner`, then `outer`. */
export function compose(outer: Frame, inner: Frame): Frame {
  const linear = { ...outer, at: ORIGIN };
  return { u: place(linear, inner.u), v: place(linear, inner.v), at: place(outer, inner.at) };
}

export function inverse(frame: Frame): Frame {
  const k = 1 / areaScale(frame);
  const u = { x: frame.v.y * k, y: -frame.u.y * k };
  const v = { x: -frame.v.x * k, y: frame.u.x * k };
  return { u, v, at: times(place({ u, v, at: ORIGIN }, frame.at), -1) };
}

function about(pivot: Point, u: Point, v: Point): Frame {
  return { u, v, at: minus(pivot, place({ u, v, at: ORIGIN }, pivot)) };
}

export const shifting = (by: Point): Frame => ({ ...UNMOVED, at: by });

/** The turn about `pivot` that swings the direction of `from` to that of `to`. */
export function turning(pivot: Point, from: Point, to: Point): Frame {
  const a = heading(pivot, from);
  const b = heading(pivot, to);
  const u = { x: dot(a, b), y: dot(across(a), b) };
  return about(pivot, u, across(u));
}

/** Scales about `pivot`, by `along` in the unit direction `way` and by `aside` across it. */
export function scaling(pivot: Point, way: Point, along: number, aside: number): Frame {
  const more = times(way, along - aside);
  const u = plus({ x: aside, y: 0 }, times(more, way.x));
  const v = plus({ x: 0, y: aside }, times(more, way.y));
  return about(pivot, u, v);
}
