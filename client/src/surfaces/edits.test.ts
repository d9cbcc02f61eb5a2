// Stored edits must keep their meaning: these samples use literal ops, and never change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clay } from "./clay/model";
import { extent } from "./clay/piece";
import { pad } from "./pad/model";
import { wire } from "./wire/model";
import { Work } from "./work";

const stored = (json: string): number[][] => JSON.parse(json);

test("a stored drawing", () => {
  const edits = stored(`[[8,0,10,20],[0,40,30,40,50,60],[9,900,30,40],[8,1500,7,7],[2,2000],
    [1,2500,2]]`);
  const sheet = new Work(pad, edits).state();
  assert.deepEqual(sheet.stroke, { path: [{ x: 30, y: 40 }], erases: true });
  assert.deepEqual(sheet.under?.stroke?.path.at(-1), { x: 50, y: 60 });
  assert.equal(sheet.under?.under, pad.blank);
});

test("stored clay", () => {
  const edits = stored(`[[16,0,500,500],[0,40,650,500],[17,500,640,500],[0,540,800,480,900,400],
    [18,900,500,500],[0,940,500,560],[18,1200,380,560],[0,1240,300,600,250,600],[19,1600,500,200],
    [0,1640,500,420],[19,1800,800,480],[20,2000,500,600],[4,2400,880,420],[0,2440,800,250],
    [3,2800,500,560],[0,2840,450,600]]`);
  const pieces = new Work(clay, edits)
    .state()
    .map((piece) => [
      ...[piece.volume, ...extent(piece, { x: 1, y: 0 }), ...extent(piece, { x: 0, y: 1 })].map(
        Math.round,
      ),
      piece.limbs.length,
      piece.limbs[0]?.walls.length,
      piece.cuts.length,
    ]);
  assert.deepEqual(pieces, [
    [70686, 196, 563, 402, 741, 2, 1, 1],
    [16344, 533, 774, 239, 577, 1, 0, 0],
  ]);
});

test("stored wire", () => {
  const edits = stored(`[[24,0,100,500],[0,40,500,200,900,500],[25,600,300,350],[0,640,250,250],
    [24,1000,200,800],[0,1040,600,800],[4,1500,550,800],[0,1540,550,700],[3,2000,400,800],
    [0,2040,450,780]]`);
  const wires = new Work(wire, edits)
    .state()
    .map(({ laid, points }) => [
      laid,
      ...points
        .filter((_, i) => i % 110 === 0 || i === 25)
        .flatMap(({ x, y }) => [x, y].map(Math.round)),
    ]);
  assert.deepEqual(wires, [
    [87, 100, 500, 250, 250, 896, 515, 859, 520],
    [33, 283, 889, 533, 724, 584, 691, 607, 698],
  ]);
});
