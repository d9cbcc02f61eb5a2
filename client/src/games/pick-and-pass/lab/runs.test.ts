import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../../connection/memory";
import { addRun, asSpreadsheet, MOST_RUNS, recallRuns, removeRun } from "./runs";

/** Frozen: a sweep as format 1 stored it. */
const RUNS_1 =
  '{"format":1,"runs":[{"number":7,"wish":{"variant":{"players":2,"colours":null,"numbers":2,' +
  '"hand-size":2,"run-length":2,"colour-points":1,"run-points":2,"runs":"any-colour",' +
  '"direction":"left"},"bots":["greedy","greedy"],"games":10,"seed":1},"findings":[{"variant":' +
  '{"players":2,"colours":null,"numbers":2,"hand-size":2,"run-length":2,"colour-points":1,' +
  '"run-points":2,"runs":"any-colour","direction":"left"},"games":10,"seed":1,"fair_share":0.5,' +
  '"shared_wins":1,"mean_score":2.8,"score_spread":1.2345678,"seats":[{"bot":"greedy","seats":[0],' +
  '"win_share":0.5,"interval":[0.2,0.8],"mean_score":2.8},{"bot":"greedy","seats":[1],' +
  '"win_share":0.5,"interval":[0.2,0.8],"mean_score":2.8}],"bots":[{"bot":"greedy","seats":[0,1],' +
  '"win_share":0.5,"interval":[0.5,0.5],"mean_score":2.8}],"scores":[{"points":1,"share":0.3},' +
  '{"points":2,"share":0},{"points":3,"share":0.3},{"points":4,"share":0.4}],"first_picks":' +
  '[{"number":1,"offered":20,"picked":9,"rate":0.45},{"number":2,"offered":20,"picked":11,' +
  '"rate":0.55}],"skill":{"games":24576,"win_share":0.5,"interval":[0.49,0.51],"edge":0}}],' +
  '"standard":null,"sweep":{"setting":"hand-size","skipped":[{"value":3,"reason":"Too few."}]}}]}';

test("runs in format 1 are still read, and make a spreadsheet", () => {
  remember("lab-runs", RUNS_1);
  const [header, row, end] = asSpreadsheet(recallRuns()).split("\r\n");
  assert.equal(
    row,
    '7,"sweep",2,2,2,2,2,1,2,"any-colour","left","greedy greedy",10,1,0,1,2.8,1.2346,"",0.5,"",""',
  );
  assert.deepEqual([header?.split(",").length, end], [row?.split(",").length, ""]);
});

test("the list numbers its runs, and lets the oldest go", () => {
  remember("lab-runs", RUNS_1);
  const [{ number, ...run } = assert.fail()] = recallRuns();
  for (let more = 0; more < MOST_RUNS; more++) addRun(run);
  removeRun(number + 2);
  const numbers = recallRuns().map((each) => each.number);
  assert.deepEqual(
    [numbers[0], ...numbers.slice(-2)],
    [number + MOST_RUNS, number + 3, number + 1],
  );
});

test("a damaged or newer list is passed over", () => {
  for (const entry of ["{", '{"format":1,"runs":[null,{}]}', RUNS_1.replace(":1,", ":2,")]) {
    remember("lab-runs", entry);
    assert.deepEqual(recallRuns(), []);
  }
});
