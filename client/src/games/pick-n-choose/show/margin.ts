import type { OverView } from "../../../generated/wire";

/** The winner's lead over the runner-up. A side that is level or ahead had left, and is no rival. */
export function marginOf({ scores, winners }: OverView["outcome"], contenders: number[]): number {
  const best = scores[winners[0] ?? 0] ?? 0;
  return Math.min(...contenders.map((side) => best - (scores[side] ?? 0)).filter((gap) => gap > 0));
}
