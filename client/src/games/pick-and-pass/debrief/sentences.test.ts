import assert from "node:assert/strict";
import { test } from "node:test";
import type {
  DebriefOutcome,
  DebriefPick,
  DebriefRound,
  DebriefSeat,
} from "../../../generated/wire";
import { ANSWERS, aboutChoice, aboutPass, aboutTurn } from "./sentences";

const pick = (alternative: object, passed: object = { kind: "neither", card: null }) =>
  ({
    card: "green-6",
    cards: [{ card: "green-3", chance: 0 }],
    alternative: { card: "green-3", basis: "chance", points_gain: 0, ...alternative },
    passed,
  }) as DebriefPick;

const outcome = (parts: object = {}) =>
  ({
    by: "player",
    taken: "red-2",
    taken_by: "player",
    taken_points: 2,
    withheld_points: null,
    score_instead: null,
    ...parts,
  }) as DebriefOutcome;

test("a last pick that scored less is never just as good", () => {
  const said = (alternative: object) =>
    aboutChoice(pick(alternative), outcome({ score_instead: 5 }), "Ann", 3).join(" ");
  assert.match(said({ verdict: "better", basis: "points", points_gain: 2 }), /2 points more\.$/);
  assert.match(said({ verdict: "too-close" }), /would have scored 5 instead of 3\.$/);
});

test("a pick by the clock is neither judged nor a block", () => {
  const blocking = pick({ verdict: "better" }, { kind: "block", card: "green-6" });
  const late = outcome({ by: "clock", withheld_points: 3 });
  assert.match(aboutChoice(blocking, late, "Ann", 3).join(" "), /^Time ran out.*Ann's choice\.$/);
  assert.deepEqual(aboutPass(blocking, late, "Bo"), aboutPass(pick({}), outcome(), "Bo"));
});

test("a pick that was neither says what the neighbour did", () => {
  assert.deepEqual(aboutPass(pick({}), outcome(), "Bo"), [
    "From what was passed, Bo kept red 2.",
    "In the end it was worth 2 points.",
  ]);
});

test("a block suited its player only if it cost nothing", () => {
  const said = (block: object) => {
    const blocks = [{ round: 2, card: "red-1", points_cost: 0, chance_cost: 0, ...block }];
    const seat = { denial: { blocks, gift_rounds: [] as number[] } } as DebriefSeat;
    return ANSWERS.denial(seat, "Ann").sentences.join(" ");
  };
  assert.match(said({ sacrifice: false }), /suited Ann anyway/);
  assert.match(said({ sacrifice: true, chance_cost: 0.1 }), /another card looked better/);
});

test("a turning point does not credit a pick that was judged worse", () => {
  const turn = { round: 1, seat: 0, card: "blue-2", before: 0.3, after: 0.47 };
  const told = (verdict: string) => {
    const rounds = [{ picks: [{ alternative: { verdict } }] }] as DebriefRound[];
    return aboutTurn(turn, { rounds, seats: [] }, "Ann").join(" ");
  };
  assert.match(told("better"), /despite the pick/);
  assert.doesNotMatch(told("worse"), /despite/);
});
