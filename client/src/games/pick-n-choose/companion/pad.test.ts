import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../../connection/memory";
import { type Mark, tally } from "./pad";
import { FRESH, firstMarks, millisLeft, openTurn, SavedCopy, write } from "./saved";

const KIT_1 =
  '{"format":1,"tool":"pad","timer":{"ends":1800000150000},"stop":3,"pad":{"mode":"teams",' +
  '"names":["Owls","Foxes"],"marks":[{"side":0,"points":40},{"side":1,"points":30},"end",' +
  '{"side":1,"points":-100}]}}';

const KIT_2 =
  '{"format":2,"tool":"pad","turn_time":90000,"timer":{"left":4000},"stop":null,"stealing":true,' +
  '"pad":{"mode":"teams","names":["Owls","Foxes","Bears"],"turns":2,"marks":[{"wheel":"-100"},' +
  '{"side":0,"points":40},"end","last-round",{"wheel":"doubled","stop":0},{"price":30,"stolen":true}]}}';

function opened(entry: string) {
  remember("companion", entry);
  return new SavedCopy();
}

const card = (price: number): Mark => ({ price, stolen: false });
const played = (...marks: Mark[]) => tally({ mode: "teams", names: ["A", "B"], turns: 1, marks });

test("an entry in format 1 is still read", () => {
  const { saved } = opened(KIT_1);
  const turn = openTurn(saved);
  assert.deepEqual([turn?.totals, turn?.side, turn?.spin.stop, turn?.rounds], [[40, -70], 1, 3, 4]);
  assert.equal(millisLeft(saved, 1_800_000_100_000), 50_000);
  assert.equal(millisLeft(saved, 1_800_009_000_000), 0);
});

test("format 1's open spin counts once, whether or not it had been written down", () => {
  const unpaid = opened(KIT_1.replace(',{"side":1,"points":-100}', ""));
  assert.deepEqual(openTurn(unpaid.saved)?.totals, [40, -70]);
  const doubled = opened(KIT_1.replace('"stop":3', '"stop":0').replace("-100", "80"));
  assert.deepEqual(openTurn(doubled.change(write(card(10))))?.totals, [40, 130]);
});

test("an entry in format 2 is still read", () => {
  const { saved } = opened(KIT_2);
  const turn = openTurn(saved);
  assert.deepEqual([turn?.totals, turn?.rounds, saved.stealing], [[-60, 0, 60], 1, true]);
  assert.equal(millisLeft(saved, 0), 4000);
});

test("a damaged or newer entry gives a fresh start", () => {
  const damaged = ["", "null", '{"format":1,"tool":"pad"}', KIT_2.replace('"end"', "null")];
  for (const entry of [...damaged, KIT_2.replace(":2,", ":3,")]) {
    assert.equal(opened(entry).saved, FRESH);
  }
});

test("a tie-break is not won until its last turn has ended", () => {
  const tie: Mark[] = ["end", "end", card(10)];
  assert.equal(played(...tie).over, false);
  assert.equal(played(...tie, "end", card(20)).over, false);
  assert.equal(played(...tie, "end", card(20), "end").winner, 1);
});

test("the Wheel holds for its whole turn and no other, and can be corrected", () => {
  assert.deepEqual(played(card(10), { wheel: "doubled" }, "end", card(10)).totals, [20, 10]);
  assert.deepEqual(played({ wheel: "-100" }, card(10), { wheel: "none" }).totals, [10, 0]);
});

test("two tabs keep each other's points", () => {
  const [one, other] = [opened(KIT_1), new SavedCopy()];
  one.change(write(card(10)));
  other.change(write(card(20)));
  other.change({ tool: "timer" });
  assert.deepEqual(openTurn(one.refresh())?.totals, [40, -40]);
});

test("a tab that still shows an ended turn changes nothing, and catches up", () => {
  const [one, other] = [opened(KIT_1), new SavedCopy()];
  one.change(write("end"));
  assert.equal(openTurn(other.change(write("end")))?.ended, 2);
  assert.equal(openTurn(other.change(write("end")))?.ended, 3);
});

test("a new pad takes a spin from just now, but not one from another evening", () => {
  const spun = { ...FRESH, stop: 3, spun: 1_000 };
  assert.deepEqual(firstMarks(spun, 60_000), [{ wheel: "-100", stop: 3 }]);
  assert.deepEqual(firstMarks(spun, 24 * 3_600_000), []);
});
