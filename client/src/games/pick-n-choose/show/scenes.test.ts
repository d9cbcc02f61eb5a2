import assert from "node:assert/strict";
import { test } from "node:test";
import type { PartyView } from "../../../generated/wire";
import { scenesFor } from "./scenes";

const view = (type: string, slots: object[], more = {}) =>
  ({
    turn: 1,
    pad: [{}],
    phase: { type, awards: [{}], ...more },
    slots: slots.map((slot) => ({ activity: "mime", best_wrong: [], steal_answer: null, ...slot })),
  }) as unknown as PartyView;
const kinds = (before: PartyView, now: PartyView) => scenesFor(before, now)?.map((s) => s.kind);
const stealing = view("stealing", [{ steal: "open" }, { activity: null }]);
const settled = [{ steal: "settled", steal_answer: "sofa" }, { activity: null }];

test("the last steal leads into the cards that had a clue", () => {
  const scenes = kinds(stealing, view("reviewing", settled));
  assert.deepEqual(scenes, ["drumroll", "verdict", "opening", "card"]);
});

test("a spoken answer has its verdict only when the Host has judged it", () => {
  const answered = view("stealing", [{ steal: "answered" }]);
  assert.deepEqual(kinds(stealing, answered), ["drumroll"]);
  assert.deepEqual(kinds(answered, view("stealing", [{ steal: "settled" }])), ["verdict"]);
});

test("a vote lets the reveal run on, and skipping or moving on ends it", () => {
  const reviewing = view("reviewing", settled);
  assert.equal(kinds(reviewing, view("reviewing", settled)), undefined);
  assert.deepEqual(kinds(reviewing, view("reviewing", settled, { skipped: true })), []);
  assert.deepEqual(kinds(reviewing, { ...view("appointing", []), turn: 2 }), []);
  assert.deepEqual(kinds(reviewing, view("over", settled)), ["award", "race"]);
});
