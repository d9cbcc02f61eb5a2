import {
  type Edit,
  MAX_EDITS,
  Op,
  POINTS_A_GESTURE,
  POINTS_AN_EDIT,
  pointsOf,
  whole,
} from "./edits";
import type { Point } from "./geometry";

/** How a material answers the hand. States are immutable. */
export interface Craft<State> {
  readonly blank: State;
  readonly tools: readonly number[];
  /** How many gestures may stand at once, which bounds the cost of a replay. */
  readonly maxGestures: number;
  /** The state after a whole gesture (`path` is never empty); `state` itself if it did nothing. */
  apply(state: State, tool: number, path: readonly Point[]): State;
  /** Whether the material has run out. */
  spent(state: State): boolean;
  /** Whether there is nothing to see, if a state other than `blank` can be so. */
  looksBlank?(state: State): boolean;
}

interface Gesture<State> {
  readonly tool: number;
  readonly path: Point[];
  result?: State;
}

/**
 * Gathers edits into gestures, and gestures into a state.
 *
 * A gesture is always applied whole, to the state before it. So the result cannot depend on how
 * the edits were batched, and a gesture that was undone costs nothing to replay.
 */
export class Work<State> {
  private readonly gestures: Gesture<State>[] = [];
  private open: Gesture<State> | undefined;
  private count = 0;

  constructor(
    private readonly craft: Craft<State>,
    edits: readonly Edit[] = [],
  ) {
    for (const edit of edits) this.add(edit);
  }

  /** How many edits have been added. */
  get length(): number {
    return this.count;
  }

  /** Whether a new gesture would be ignored. */
  get full(): boolean {
    return this.count >= MAX_EDITS || this.gestures.length >= this.craft.maxGestures;
  }

  /** Where the latest gesture has got to, unless something has come after it. */
  get tip(): Point | undefined {
    return this.open?.path.at(-1);
  }

  add(edit: Edit): void {
    if (this.count++ >= MAX_EDITS) return;
    const op = whole(edit[0]);
    if (op === Op.drag) {
      if (!this.open) return;
      this.open.path.push(...pointsOf(edit).slice(0, POINTS_A_GESTURE - this.open.path.length));
      this.open.result = undefined;
      return;
    }
    this.open = undefined;
    if (op === Op.undo) {
      this.gestures.length = Math.max(0, this.gestures.length - Math.max(1, whole(edit[2])));
    } else if (op === Op.clear) {
      this.gestures.push({ tool: op, path: [], result: this.craft.blank });
    } else if (this.craft.tools.includes(op) && this.gestures.length < this.craft.maxGestures) {
      const path = pointsOf(edit);
      if (path.length === 0) return;
      this.open = { tool: op, path };
      this.gestures.push(this.open);
    }
  }

  /** The present state, or what it would be if the latest gesture went on through `ahead`. */
  state(ahead: readonly Point[] = []): State {
    const count = this.gestures.length;
    if (!this.open || ahead.length === 0) return this.after(count);
    return this.craft.apply(this.after(count - 1), this.open.tool, [...this.open.path, ...ahead]);
  }

  /** How many gestures an undo must drop to change something; 0 if there is nothing to undo. */
  undoDepth(): number {
    if (this.count >= MAX_EDITS) return 0;
    const count = this.gestures.length;
    const now = this.after(count);
    for (let depth = 1; depth <= count; depth++) {
      if (this.after(count - depth) !== now) return depth;
    }
    return this.full ? count : 0;
  }

  /** Edits for the same state, without times or what was undone, cleared or had no effect. */
  condensed(): number[][] {
    let edits: number[][] = [];
    this.gestures.forEach(({ tool, path }, place) => {
      if (tool === Op.clear) edits = [];
      if (this.after(place) === this.after(place + 1)) return;
      for (let i = 0; i < path.length; i += POINTS_AN_EDIT) {
        const points = path.slice(i, i + POINTS_AN_EDIT).flatMap(({ x, y }) => [x, y]);
        edits.push([i === 0 ? tool : Op.drag, 0, ...points]);
      }
    });
    return edits;
  }

  private after(count: number): State {
    let known = count;
    while (known > 0 && this.gestures[known - 1]?.result === undefined) known--;
    let state = this.gestures[known - 1]?.result ?? this.craft.blank;
    for (const gesture of this.gestures.slice(known, count)) {
      state = this.craft.apply(state, gesture.tool, gesture.path);
      gesture.result = state;
    }
    return state;
  }
}
