import { ballReach } from "./clay/model";
import { type Edit, Op, POINTS_A_GESTURE, POINTS_AN_EDIT, timeOf } from "./edits";
import { clamp, distance, type Point, SIZE } from "./geometry";

/** 25 edits a second, which leaves room under the budget of 30 for touching and lifting. */
export const SEND_EVERY = 40;
/** Smaller movements are a fingertip's tremor. */
const TREMOR = 3;

const onGrid = ({ x, y }: Point): Point => ({
  x: clamp(Math.round(x), 0, SIZE),
  y: clamp(Math.round(y), 0, SIZE),
});

/** Turns what a hand does into edits. Times are milliseconds on any steady clock. */
export class Hand {
  /** Movement that is not in an edit yet. */
  unsent: Point[] = [];
  private held: { tool: number; from: Point; at: Point; points: number } | undefined;
  private sentAt = -Infinity;
  private zero = Infinity;

  constructor(
    private readonly latest: () => Edit | undefined,
    private readonly send: (edit: Edit) => void,
  ) {}

  get down(): boolean {
    return this.held !== undefined;
  }

  press(tool: number, point: Point, now: number): void {
    this.lift(now);
    const at = onGrid(point);
    this.held = { tool, from: at, at, points: 1 };
    this.emit(tool, [at.x, at.y], now);
  }

  move(point: Point): void {
    const { held } = this;
    if (!held) return;
    const at = onGrid(held.tool === Op.ball ? ballReach(held.from, point) : point);
    if (distance(at, held.at) < TREMOR) return;
    held.at = at;
    this.unsent.push(at);
  }

  /** Sends the movement so far, unless the last edit was too recent. Call it every frame. */
  tick(now: number): void {
    if (!this.held || now - this.sentAt < SEND_EVERY) return;
    const { tool, at, points } = this.held;
    if (points + 2 * POINTS_AN_EDIT > POINTS_A_GESTURE) this.press(tool, at, now);
    else this.flush(now);
  }

  lift(now: number): void {
    this.flush(now);
    this.drop();
  }

  /** Ends the gesture without sending the rest of it. */
  drop(): void {
    this.held = undefined;
    this.unsent = [];
  }

  command(op: number, values: readonly number[], now: number): void {
    this.lift(now);
    this.emit(op, values, now);
  }

  private flush(now: number): void {
    const { unsent, held } = this;
    if (!held || unsent.length === 0) return;
    const count = Math.min(unsent.length, POINTS_AN_EDIT);
    const values = Array.from({ length: count }, (_, i) => {
      const { x, y } = unsent[Math.ceil(((i + 1) * unsent.length) / count) - 1] as Point;
      return [x, y];
    });
    held.points += count;
    this.unsent = [];
    this.emit(Op.drag, values.flat(), now);
  }

  private emit(op: number, values: readonly number[], now: number): void {
    const latest = timeOf(this.latest());
    this.zero = Math.min(this.zero, now - latest);
    this.sentAt = now;
    this.send([op, Math.max(latest, Math.round(now - this.zero)), ...values]);
  }
}
