import { Op } from "../edits";
import { lengthOf, type Point, SIZE } from "../geometry";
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

export const pad: Craft<Sheet> = {
  blank: { inked: 0 },
  tools: [Op.pencil, Op.eraser],
  maxGestures: 3000,
  spent: (sheet) => sheet.inked >= LEAD,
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
