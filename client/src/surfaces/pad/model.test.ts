import assert from "node:assert/strict";
import { test } from "node:test";
import { type Edit, Op } from "../edits";
import { Work } from "../work";
import { pad } from "./model";

const line = (tool: number, y: number, to = 900): Edit => [tool, 0, 100, y, to, y];
const looksBlank = (...edits: Edit[]) => pad.looksBlank?.(new Work(pad, edits).state());

test("a drawing that was rubbed out looks blank, even if a speck was missed", () => {
  assert.equal(looksBlank(line(Op.eraser, 500)), true);
  assert.equal(looksBlank(line(Op.pencil, 500), line(Op.eraser, 515)), true);
  assert.equal(looksBlank(line(Op.pencil, 500), line(Op.eraser, 500, 855)), true);
});

test("whatever the eraser missed, or came before, is a drawing", () => {
  const dot: Edit = [Op.pencil, 0, 305, 305];
  assert.equal(looksBlank(dot, line(Op.eraser, 500)), false);
  assert.equal(looksBlank(line(Op.pencil, 500), line(Op.eraser, 500, 600)), false);
  assert.equal(looksBlank(line(Op.eraser, 500), line(Op.pencil, 500)), false);
  assert.equal(looksBlank(line(Op.pencil, 500), line(Op.eraser, 500), dot), false);
});
