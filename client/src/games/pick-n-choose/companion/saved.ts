/** All that the companion remembers. Times are the phone's own, so they outlast sleep and reloads. */
import { recall, remember } from "../../../connection/memory";
import type { Sector } from "../../../generated/wire";
import type { Pad } from "./pad";

export const TURN_MILLIS = 150_000;

export const SECTORS: Sector[] = [
  ...(["drawing", "clay", "mime", "-100"] as const),
  ...(["hum", "wire", "clown", "-100"] as const),
  ...(["one-word", "two-words", "question", "-100"] as const),
];

export const TOOLS = ["wheel", "timer", "pad"] as const;

/** Running until `ends`, or standing with `left` to go. */
export type Timer = { ends: number } | { left: number };

export interface Saved {
  format: 1;
  tool: (typeof TOOLS)[number];
  timer: Timer;
  /** The place of the sector where the Wheel stopped this turn. */
  stop: number | null;
  pad: Pad | null;
}

export interface ToolProps {
  saved: Saved;
  change(changes: Partial<Saved>): void;
}

export const FULL: Timer = { left: TURN_MILLIS };
export const FRESH: Saved = { format: 1, tool: "timer", timer: FULL, stop: null, pad: null };

export const millisLeft = (timer: Timer, now: number) =>
  "left" in timer ? timer.left : Math.min(TURN_MILLIS, Math.max(0, timer.ends - now));

export function recallSaved(): Saved {
  try {
    const saved: Saved = JSON.parse(recall("companion") ?? "");
    const whole =
      saved.format === 1 &&
      TOOLS.includes(saved.tool) &&
      millisLeft(saved.timer, 0) >= 0 &&
      (saved.pad === null || (Array.isArray(saved.pad.marks) && Array.isArray(saved.pad.names)));
    return whole ? saved : FRESH;
  } catch {
    return FRESH;
  }
}

export const keepSaved = (saved: Saved) => remember("companion", JSON.stringify(saved));
