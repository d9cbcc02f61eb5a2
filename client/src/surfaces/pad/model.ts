import { Op } from "../edits";
import { between, distance, lengthOf, type Point, SIZE } from "../geometry";
import type { Craft } from "../work";

export interface Stroke {
  readonly path: readonly Point[];
  readonly erases: boolean;
}

/** A stroke on top of an earlier sheet; the blank sheet has neither. */
export interface Sheet {
  readonly stroke?: Stroke;
  readonly under?: Sheet;
  readonly inked: number;
}

/** Painting costs by the length of line. This is minutes of furious scribbling. */
export const LEAD = 400 * SIZE;

export const ERASER = 70;
/** The side of the squares in which `looksBlank` looks for pencil. */
const CELL = 10;
/** A hand that rubs out a drawing misses a few specks of it: this share of its squares. */
const SPECKS = 0.03;

/** The squares whose corners lie within `reach` of the path. */
function squaresAlong(path: readonly Point[], reach: number, visit: (square: number) => void) {
  path.forEach((to, place) => {
    const from = path[place - 1] ?? to;
    const steps = Math.max(1, Math.ceil(distance(from, to) / CELL));
    for (let step = 1; step <= steps; step++) {
      const at = between(from, to, step / steps);
      for (let x = Math.ceil((at.x - reach) / CELL); x * CELL <= at.x + reach; x++) {
        for (let y = Math.ceil((at.y - reach) / CELL); y * CELL <= at.y + reach; y++) {
          if (distance(at, { x: x * CELL, y: y * CELL }) <= reach) visit(x * SIZE + y);
        }
      }
    }
  });
}

function looksBlank(sheet: Sheet): boolean {
  const erased = new Set<number>();
  const drawn = new Set<number>();
  const left = new Set<number>();
  // From the top down, so that an eraser hides only what lies under it.
  for (let at: Sheet | undefined = sheet; at?.stroke; at = at.under) {
    if (at.stroke.erases) {
      squaresAlong(at.stroke.path, ERASER / 2, (square) => erased.add(square));
    } else if (erased.size === 0) {
      return false;
    } else {
      squaresAlong(at.stroke.path, CELL * 0.75, (square) => {
        drawn.add(square);
        if (!erased.has(square)) left.add(square);
      });
    }
  }
  return left.size <= SPECKS * drawn.size;
}

export const pad: Craft<Sheet> = {
  blank: { inked: 0 },
  tools: [Op.pencil, Op.eraser],
  maxGestures: 3000,
  spent: (sheet) => sheet.inked >= LEAD,
  looksBlank,
  apply(sheet, tool, path) {
    if (pad.spent(sheet)) return sheet;
    const kept = [];
    let inked = sheet.inked;
    for (const point of path) {
      if (inked >= LEAD) break;
      kept.push(point);
      inked += lengthOf(kept.slice(-2));
    }
    return { stroke: { path: kept, erases: tool === Op.eraser }, under: sheet, inked };
  },
};
