/** The pad holds its own copy of the scoring, so it must agree with the server on every record. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { type Mark, type Pad, tally } from "./pad";

interface Turn {
  host: string;
  wheel: string | null;
  cards: { points: Record<string, number> }[];
  moves: { do: string; card?: number; activity?: string }[];
  steals: number[];
}

interface GameRecord {
  options?: { turns?: number; last_round?: number };
  sides: { name: string; players: string[] }[];
  turns: Turn[];
}

const read = (name: string) => JSON.parse(readFileSync(`../tests/records/${name}.json`, "utf8"));

/** What a scorekeeper would tap: the Wheel, and the printed price of each card that was won. */
function taps({ wheel, cards, moves, steals }: Turn): Mark[] {
  const activities = cards.map(() => wheel);
  const guessed: number[] = [];
  let faceUp = 0;
  for (const move of moves) {
    faceUp = move.card ?? faceUp;
    if (move.activity) activities[faceUp] = move.activity;
    if (move.do === "second-word") activities[faceUp] = "two-words";
    if (move.do === "guessed") guessed.push(faceUp);
  }
  return [
    ...(wheel ? [{ wheel: wheel === "-100" ? "-100" : "doubled" } as const] : []),
    ...[...guessed, ...steals].map((card) => ({
      price: cards[card]?.points[activities[card] ?? ""] ?? Number.NaN,
      stolen: steals.includes(card),
    })),
  ];
}

function scored({ options, sides, turns }: GameRecord) {
  const names = sides.map(({ name }) => name);
  const pad: Pad = { mode: "teams", names, turns: options?.turns ?? 4, marks: [] };
  for (const turn of turns) {
    if (tally(pad).round === options?.last_round) pad.marks.push("last-round");
    for (const mark of [...taps(turn), "end" as const]) {
      const { over, side } = tally(pad);
      assert.ok(!over, "the pad ends the game too soon");
      assert.ok(sides[side]?.players.includes(turn.host), `${turn.host}'s side is not up`);
      pad.marks.push(mark);
    }
  }
  const { over, totals, winner } = tally(pad);
  return { finished: over, scores: totals, winners: winner === null ? [] : [winner] };
}

const legal = Object.entries(read("cases-expected")).filter(
  ([name, result]) => name.startsWith("party-") && result,
);

test("the server's records are found", () => assert.ok(legal.length > 20));

for (const [name, result] of legal) {
  test(`the pad agrees with the server on ${name}`, () =>
    assert.deepEqual(scored(read(`cases/${name}`)), result));
}
