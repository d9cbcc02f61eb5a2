/** The score pad: a list of marks, from which the turn, the totals and the result all follow. */

export type Mode = "two" | "three" | "teams";

/** What the Wheel gave. `stop` is the sector's place, if it was this phone's Wheel. */
export interface Spin {
  wheel: "none" | "doubled" | "-100";
  stop?: number;
}

/** A card at its printed price, or points that format 1 had already worked out. */
type Points = { price: number; stolen: boolean } | { side: number; points: number };

export type Mark = Points | Spin | "end" | "last-round";

export interface Pad {
  mode: Mode;
  /** One for each side, in playing order. */
  names: string[];
  turns: number;
  marks: Mark[];
}

const PENALTY = 100;

/** What two players must reach. */
export const targetFor = (turns: number) => 100 * turns;

/** The marks of each turn. The last is the one still open. */
function turnsOf(marks: Mark[]) {
  let open: Exclude<Mark, "end">[] = [];
  const turns = [open];
  for (const mark of marks) {
    if (mark === "end") {
      open = [];
      turns.push(open);
    } else open.push(mark);
  }
  return turns;
}

/** The last word on the Wheel holds for the whole turn, whenever it was written. */
function score(marks: Mark[], side: number, next: number) {
  const written = marks.filter((mark) => typeof mark === "object");
  const spin: Spin = written.filter((mark) => "wheel" in mark).pop() ?? { wheel: "none" };
  const factor = spin.wheel === "doubled" ? 2 : 1;
  const cards = written
    .filter((mark): mark is Points => !("wheel" in mark))
    .map((mark) =>
      "price" in mark ? { side: mark.stolen ? next : side, points: factor * mark.price } : mark,
    );
  const entries = spin.wheel === "-100" ? [{ side, points: -PENALTY }, ...cards] : cards;
  return { side, next, spin, cards, entries };
}

export function tally({ names, turns, marks }: Pad) {
  const sides = names.map((_, side) => side);
  /** What each side got in each round, steals included. Null where it was out of a tie-break. */
  const sheet: (number | null)[][] = [];
  const total = (side: number) => sheet.reduce((sum, row) => sum + (row[side] ?? 0), 0);
  const played = turnsOf(marks);
  let rounds = turns;
  let contenders = sides;
  let place = 0;
  let turn = score([], 0, 0);
  let over = false;
  for (const own of played) {
    if (place === 0) sheet.push(sides.map((side) => (contenders.includes(side) ? 0 : null)));
    const next = (place + 1) % contenders.length;
    turn = score(own, contenders[place] ?? 0, contenders[next] ?? 0);
    const row = sheet.at(-1) ?? [];
    for (const { side, points } of turn.entries) row[side] = (row[side] ?? 0) + points;
    if (own.includes("last-round")) rounds = Math.min(rounds, sheet.length);
    // Only a turn that has ended can end the game.
    if (own === played.at(-1)) break;
    place = next;
    if (place > 0 || sheet.length < rounds) continue;
    const best = Math.max(...contenders.map(total));
    contenders = contenders.filter((side) => total(side) === best);
    over = contenders.length === 1;
    if (over) break;
  }
  const target = sides.length === 1 ? targetFor(rounds) : null;
  const won = over && (target === null || total(0) >= target);
  return {
    ...turn,
    sheet,
    totals: sides.map(total),
    /** Turns that have ended, of all sides. */
    ended: played.length - 1,
    round: sheet.length,
    /** How many are played before any tie-break. */
    rounds,
    target,
    over,
    winner: won ? (contenders[0] ?? null) : null,
  };
}

export type Tally = ReturnType<typeof tally>;
