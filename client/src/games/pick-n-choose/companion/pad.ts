/** The score pad: a list of marks, from which the turn, the totals and the result all follow. */

export type Mode = "two" | "three" | "teams";

/** Points for a side, or the end of a turn. */
export type Mark = { side: number; points: number } | "end";

export interface Pad {
  mode: Mode;
  names: string[];
  marks: Mark[];
}

export const TURNS_EACH = 4;
export const TARGET = 400;
export const PENALTY = 100;

export const sidesIn = (mode: Mode) => (mode === "two" ? 1 : 2);

export function tally({ mode, marks }: Pad) {
  const sides = sidesIn(mode);
  const bySide = () => Array.from({ length: sides }, () => 0);
  /** What each side got while the round was played, steals included. */
  const rounds = Array.from({ length: TURNS_EACH }, bySide);
  const totals = bySide();
  let ended = 0;
  for (const mark of marks) {
    const round = Math.floor(ended / sides);
    const row = rounds[round] ?? bySide();
    rounds[round] = row;
    if (mark === "end") ended++;
    else {
      row[mark.side] = (row[mark.side] ?? 0) + mark.points;
      totals[mark.side] = (totals[mark.side] ?? 0) + mark.points;
    }
  }
  const [first = 0, second] = totals;
  const over = ended >= TURNS_EACH * sides && ended % sides === 0 && first !== second;
  const leader = second === undefined ? (first >= TARGET ? 0 : null) : Number(second > first);
  return {
    rounds,
    totals,
    /** Turns that have ended, of all sides. */
    ended,
    round: Math.floor(ended / sides),
    side: ended % sides,
    over,
    winner: over ? leader : null,
    thisTurn: marks.slice(marks.lastIndexOf("end") + 1).filter((mark) => mark !== "end"),
  };
}
