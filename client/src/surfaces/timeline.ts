import { type Edit, MAX_EDITS, Op, pointsOf, timeOf } from "./edits";
import { between, clamp, type Point } from "./geometry";
import { type Craft, Work } from "./work";

/** Another device's movement is shown this late, so that there is always some to glide through. */
const GLIDE = 50;
const MOST_LAG = 200;
const LONGEST_PAUSE = 250;
const LONGEST_PLAYBACK = 20_000;

/** Feeds edits to a piece of work, each when it is due. Times are in milliseconds. */
export class Timeline<State> {
  work: Work<State>;
  private edits: readonly Edit[] = [];
  /** When each edit that the work has not had yet is due. */
  private due: number[] = [];

  constructor(private readonly craft: Craft<State>) {
    this.work = new Work(craft);
  }

  get waiting(): boolean {
    return this.due.length > 0;
  }

  /** Catches up with `edits` at once. False if they did not extend the earlier ones. */
  show(edits: readonly Edit[]): boolean {
    const extended = this.extendedBy(edits);
    if (!extended) this.work = new Work(this.craft);
    this.edits = edits;
    this.due = [];
    for (const edit of edits.slice(this.work.length)) this.work.add(edit);
    return extended;
  }

  /** Spaces newly arrived edits out as they were made, since a network bunches them. */
  follow(edits: readonly Edit[], now: number): void {
    if (!this.extendedBy(edits) || edits.length - this.work.length > 30) {
      this.show(edits);
      return;
    }
    for (let i = this.edits.length; i < edits.length; i++) {
      const gap = clamp(timeOf(edits[i]) - timeOf(edits[i - 1]), 0, GLIDE);
      this.due.push(clamp((this.due.at(-1) ?? now) + gap, now + GLIDE, now + MOST_LAG));
    }
    this.edits = edits;
  }

  /** Starts again from blank, with pauses shortened. In `steps`, each gesture appears whole. */
  replay(now: number, steps: boolean, within = LONGEST_PLAYBACK): void {
    this.edits = this.edits.slice(0, MAX_EDITS);
    let elapsed = 0;
    const times = this.edits.map((edit, i) => {
      const gap = clamp(timeOf(edit) - timeOf(this.edits[i - 1]), 0, LONGEST_PAUSE);
      if (steps) elapsed += edit[0] === Op.drag ? 0 : 2 * LONGEST_PAUSE;
      else elapsed += i === 0 ? LONGEST_PAUSE : gap;
      return elapsed;
    });
    const speed = Math.max(1, elapsed / Math.max(1, within));
    this.due = times.map((time) => now + time / speed);
    this.work = new Work(this.craft);
  }

  /** Applies what is due, and returns as much of the next edit's movement as should show by now. */
  advance(now: number): Point[] {
    let ready = 0;
    for (; (this.due[ready] ?? Infinity) <= now; ready++) {
      this.work.add(this.edits[this.work.length] as Edit);
    }
    this.due.splice(0, ready);
    const next = this.edits[this.work.length];
    const tip = this.work.tip;
    if (!tip || next?.[0] !== Op.drag) return [];
    const points = pointsOf(next);
    const progress = points.length * (1 - ((this.due[0] ?? now) - now) / GLIDE);
    const passed = Math.floor(progress);
    const target = points[passed];
    if (!target) return [];
    return [
      ...points.slice(0, passed),
      between(points[passed - 1] ?? tip, target, progress - passed),
    ];
  }

  private extendedBy(edits: readonly Edit[]): boolean {
    return this.edits.every((edit, i) => edit === edits[i]);
  }
}
