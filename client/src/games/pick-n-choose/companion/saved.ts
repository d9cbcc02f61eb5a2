/** All that the companion remembers. Times are the phone's own, so they outlast sleep and reloads. */
import { recall, remember } from "../../../connection/memory";
import type { Sector } from "../../../generated/wire";
import { LENGTHS } from "../lobby/lengths";
import { type Mark, type Pad, type Spin, tally } from "./pad";

export const SECTORS: Sector[] = [
  ...(["drawing", "clay", "mime", "-100"] as const),
  ...(["hum", "wire", "clown", "-100"] as const),
  ...(["one-word", "two-words", "question", "-100"] as const),
];

export const TOOLS = ["wheel", "timer", "pad"] as const;
export type Tool = (typeof TOOLS)[number];

/** Running until `ends`, or standing with `left` to go. Null until it is turned. */
export type Timer = { ends: number } | { left: number } | null;

export interface Saved {
  format: 2;
  /** The last one opened. Each tab shows its own. */
  tool: Tool;
  turn_time: number | null;
  timer: Timer;
  /** The place of the sector where the Wheel stopped, while no game is being scored. */
  stop: number | null;
  /** When it stopped there. */
  spun?: number;
  /** Whether the next price is a steal. */
  stealing: boolean;
  pad: Pad | null;
}

export type Change = Partial<Saved> | ((latest: Saved) => Partial<Saved>);

export interface ToolProps {
  saved: Saved;
  change(change: Change): void;
  open(tool: Tool): void;
}

export const NEW_TURN = { timer: null, stop: null, stealing: false };
export const FRESH: Saved = {
  format: 2,
  tool: "timer",
  turn_time: LENGTHS.box.turn_time,
  pad: null,
  ...NEW_TURN,
};

export function millisLeft({ timer, turn_time }: Saved, now: number): number {
  const whole = turn_time ?? 0;
  if (!timer) return whole;
  return "left" in timer ? timer.left : Math.min(whole, Math.max(0, timer.ends - now));
}

/** The turn that is being scored, if there is one. */
export function openTurn({ pad }: Saved) {
  const turn = pad && tally(pad);
  return turn?.over ? null : turn;
}

export const spinAt = (stop: number): Spin => ({
  wheel: SECTORS[stop] === "-100" ? "-100" : "doubled",
  stop,
});

const LONGEST_TURN = 30 * 60_000;

/** A new pad's first marks: its first turn may have begun before anyone opened it. */
export const firstMarks = ({ stop, spun = 0 }: Saved, now: number): Mark[] =>
  stop !== null && now - spun < LONGEST_TURN ? [spinAt(stop)] : [];

export const write =
  (mark: Mark) =>
  ({ pad }: Saved): Partial<Saved> => ({
    ...(mark === "end" && NEW_TURN),
    pad: pad && { ...pad, marks: [...pad.marks, mark] },
  });

/** Format 1 played by the box, and kept this turn's spin beside the pad. */
function fromFormat1(old: Saved): Saved {
  const { turns, turn_time } = LENGTHS.box;
  const unturned = old.timer && "left" in old.timer && old.timer.left === turn_time;
  const pad = old.pad && { ...old.pad, turns };
  const saved = { ...FRESH, tool: old.tool, timer: unturned ? null : old.timer, pad };
  if (!pad || old.stop === null || !openTurn(saved)) return { ...saved, stop: old.stop };
  // The spin now takes the 100 itself, so one that was tapped in must go.
  const spin = spinAt(old.stop);
  const paid = (mark: Mark) => typeof mark === "object" && "points" in mark && mark.points < 0;
  const start = spin.wheel === "-100" ? pad.marks.lastIndexOf("end") : pad.marks.length;
  const marks = pad.marks.filter((mark, at) => at <= start || !paid(mark));
  return { ...saved, pad: { ...pad, marks: [...marks, spin] } };
}

function read(text = ""): Saved {
  try {
    const stored = JSON.parse(text);
    const saved: Saved = stored.format === 1 ? fromFormat1(stored) : stored;
    const scores = saved.pad === null || Number.isFinite(Math.max(...tally(saved.pad).totals));
    const whole = TOOLS.includes(saved.tool) && millisLeft(saved, 0) >= 0 && scores;
    return saved.format === 2 && whole ? saved : FRESH;
  } catch {
    return FRESH;
  }
}

/** One tab's hold on what is stored, which other tabs change too. */
export class SavedCopy {
  private text = recall("companion");
  saved = read(this.text);

  refresh(): Saved {
    const text = recall("companion");
    // When storage is full the text stands still, and this copy is the newer one.
    if (text !== this.text) [this.text, this.saved] = [text, read(text)];
    return this.saved;
  }

  /** A change goes on top of other tabs' changes, unless they have moved on to another turn. */
  change(change: Change): Saved {
    const shown = openTurn(this.saved)?.ended;
    const latest = this.refresh();
    if (openTurn(latest)?.ended !== shown) return latest;
    this.saved = { ...latest, ...(typeof change === "function" ? change(latest) : change) };
    remember("companion", JSON.stringify(this.saved));
    this.text = recall("companion");
    return this.saved;
  }
}
