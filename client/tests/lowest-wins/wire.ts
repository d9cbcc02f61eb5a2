/** A shipped game needs no such file: scripts/types writes its types into generated/wire.ts. */
import type { Outcome, Play } from "../../src/generated/wire";

export interface LowestView {
  players: number[];
  round: number;
  rounds: number;
  waiting: number[];
  shown: (number | null)[][];
  scores: number[];
  deadline: number | null;
  outcome: Outcome | null;
  offers: (Play["move"] & { number: number })[];
}
