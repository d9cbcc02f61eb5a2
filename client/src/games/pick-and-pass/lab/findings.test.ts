import assert from "node:assert/strict";
import { test } from "node:test";
import type { LabFindings } from "../../../generated/wire";
import { firstPicks, scores, skill, wins } from "./findings";

const found = (parts: object) => ({ fair_share: 0.25, mean_score: 5, ...parts }) as LabFindings;

test("scores that share a column lose none of their share", () => {
  const wide = Array.from({ length: 100 }, (_, at) => ({ points: at + 3, share: 0.01 }));
  const { rows } = scores([found({ scores: wide }), found({ scores: [{ points: 1, share: 1 }] })]);
  assert.deepEqual([rows.length, rows[0]?.label], [15, "1–7"]);
  for (const series of [0, 1]) {
    const sum = rows.reduce((total, row) => total + (row.measures[series]?.value ?? 0), 0);
    assert.ok(Math.abs(sum - 1) < 1e-9);
  }
});

test("a favourite number is named only when chance cannot explain it", () => {
  const says = (offered: number) => {
    const first_picks = [0.1, 0.25, 0.25].map((rate, at) => ({ number: at + 1, offered, rate }));
    return firstPicks([found({ first_picks })]).says;
  };
  assert.match(says(10_000), /^2 and 3 are kept first/);
  assert.match(says(20), /^No number stands out/);
});

test("no bot is said to win most while the intervals overlap", () => {
  const says = (reach: number) => {
    const bots = Object.entries({ random: 0.4, greedy: 0.6 }).map(([bot, win_share], seat) => ({
      bot,
      win_share,
      seats: [seat],
      interval: [win_share - reach, win_share + reach],
    }));
    return wins([found({ bots })]).says;
  };
  assert.match(says(0.05), /^Gobbler wins most: 60.0%/);
  assert.match(says(0.15), /^Dizzy and Gobbler are too close/);
});

test("skill is compared with the other rules'", () => {
  const at = (edge: number) =>
    found({ skill: { edge, win_share: edge, interval: [edge - 0.01, edge + 0.01] } });
  assert.match(skill([at(0.5), at(0.4)]).says, /matters more/);
  assert.match(skill([at(0.3), at(0.4)]).says, /matters less/);
  assert.match(skill([at(0.41), at(0.4)]).says, /about as much/);
});
