import { getStroke } from "perfect-freehand";
import { fit, newPen, type Painter, type Pen, trace } from "../canvas";
import { first, lengthOf, SIZE } from "../geometry";
import { ERASER, type Sheet, type Stroke } from "./model";

const PAPER = "#fffdf7";
const GRAPHITE = "#2b2540";
const PENCIL = 13;
/** Filling an outline that crosses itself all over is slow, so a long scribble is a plain line. */
const LONGEST_TAPERED = 15 * SIZE;
const TAPERED_LEAD = 100 * SIZE;

function strokeInParts(pen: Pen, path: Stroke["path"]): void {
  for (let i = 0; i < path.length - 1; i += 8) {
    trace(pen, path.slice(i, i + 9));
    pen.stroke();
  }
}

function draw(pen: Pen, { path, erases }: Stroke, inked: number): void {
  const width = erases ? ERASER : PENCIL;
  const length = lengthOf(path);
  pen.fillStyle = pen.strokeStyle = erases ? PAPER : GRAPHITE;
  if (length < PENCIL) {
    pen.beginPath();
    pen.arc(first(path).x, first(path).y, erases ? width / 2 : width * 0.7, 0, 2 * Math.PI);
    pen.fill();
  } else if (erases || length > LONGEST_TAPERED || inked > TAPERED_LEAD) {
    pen.lineWidth = erases ? width : width * 0.85;
    pen.lineCap = pen.lineJoin = "round";
    strokeInParts(pen, path);
  } else {
    const options = { size: width, thinning: 0.25, streamline: 0.35, last: true };
    const outline = getStroke([...path], options);
    pen.beginPath();
    outline.forEach(([x, y], i) => {
      const [nextX, nextY] = outline[(i + 1) % outline.length] ?? [x, y];
      pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    });
    pen.fill();
  }
}

/** Keeps all but the latest stroke as a bitmap, so a frame costs one stroke. */
export function padPainter(): Painter<Sheet> {
  let kept: Pen | undefined;
  let keptSheet: Sheet | undefined;

  function settle(sheet: Sheet, size: number): Pen {
    if (kept?.canvas.width !== size) {
      kept = newPen(size);
      keptSheet = undefined;
      fit(kept);
    }
    const missing = [];
    let at: Sheet | undefined = sheet;
    for (; at && at !== keptSheet; at = at.under) missing.push(at);
    if (!at) {
      kept.fillStyle = PAPER;
      kept.fillRect(0, 0, SIZE, SIZE);
    }
    for (const { stroke, inked } of missing.reverse()) if (stroke) draw(kept, stroke, inked);
    keptSheet = sheet;
    return kept;
  }

  return {
    paint(pen, sheet) {
      fit(pen);
      pen.drawImage(settle(sheet.under ?? sheet, pen.canvas.width).canvas, 0, 0, SIZE, SIZE);
      if (sheet.stroke) draw(pen, sheet.stroke, sheet.inked);
    },
    paintAlone(pen, sheet, line) {
      const strokes = [];
      for (let at: Sheet | undefined = sheet; at?.stroke; at = at.under) strokes.push(at.stroke);
      pen.strokeStyle = GRAPHITE;
      pen.lineCap = pen.lineJoin = "round";
      for (const { path, erases } of strokes.reverse()) {
        pen.globalCompositeOperation = erases ? "destination-out" : "source-over";
        // An eraser grows with the lines, or it would leave their edges behind.
        pen.lineWidth = erases ? ERASER + line - PENCIL : line;
        // A line of no length is not drawn, and a tap must be a dot.
        strokeInParts(pen, [{ x: first(path).x + 0.1, y: first(path).y }, ...path]);
      }
    },
  };
}
