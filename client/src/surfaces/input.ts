import { clamp, type Point, SIZE } from "./geometry";

export interface Touches {
  press(at: Point): void;
  move(at: Point): void;
  lift(): void;
  /** The gesture turned out to be a resting hand: take it back. */
  retract(): void;
  undo(): void;
  /** Where the keyboard's cursor is; nowhere once a pointer is used. */
  cursor(at: Point | undefined): void;
}

/** A contact wider than this many CSS pixels is no fingertip. */
const PALM = 90;
/** Between a pen's strokes its hand rests on the glass, so for this long a touch is that hand. */
const PEN_NEAR = 2500;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** When a pen was last on or over the page. It outlasts a card, as the pen in the hand does. */
let penSeen = -Infinity;

function notePen(event: PointerEvent): void {
  if (event.pointerType === "pen") penSeen = event.timeStamp;
}

const isRestingHand = ({ pointerType, width, height, timeStamp }: PointerEvent) =>
  pointerType === "touch" && (Math.min(width, height) > PALM || timeStamp - penSeen < PEN_NEAR);

for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
  addEventListener(type, notePen, { capture: true, passive: true });
}

function listenToPointers(canvas: HTMLElement, touches: Touches, signal: AbortSignal): void {
  let held: { id: number; type: string; box: DOMRect } | undefined;
  const spot = (event: PointerEvent, box: DOMRect) => ({
    x: ((event.clientX - box.left) / box.width) * SIZE,
    y: ((event.clientY - box.top) / box.height) * SIZE,
  });

  function release(event: PointerEvent): void {
    if (event.pointerId !== held?.id) return;
    held = undefined;
    // A system cancels a touch once it has decided that it was a palm, or a gesture of its own.
    if (event.type === "pointercancel" && event.pointerType === "touch") touches.retract();
    else touches.lift();
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || isRestingHand(event)) return;
    if (held) {
      if (event.pointerType !== "pen" || held.type !== "touch") return;
      touches.retract();
    }
    held = { id: event.pointerId, type: event.pointerType, box: canvas.getBoundingClientRect() };
    canvas.setPointerCapture(event.pointerId);
    touches.cursor(undefined);
    touches.press(spot(event, held.box));
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== held?.id) return;
    const box = canvas.getBoundingClientRect();
    // After a rotation the finger is over another part of the picture: do not join the two.
    if (Math.abs(box.width - held.box.width) > box.width / 20) {
      release(event);
      return;
    }
    // Browsers offer the samples between frames only over HTTPS.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) touches.move(spot(sample, box));
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, release, { signal });
  }
  // A long press would otherwise open a menu, or Safari's magnifier.
  for (const type of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }
}

function listenToKeys(canvas: HTMLElement, touches: Touches, signal: AbortSignal): void {
  let at = { x: SIZE / 2, y: SIZE / 2 };
  let down = false;
  const arrows = new Set<Point>();

  function setDown(next: boolean): void {
    if (next && !down) touches.press(at);
    if (down && !next) touches.lift();
    down = next;
  }

  function keyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (event.altKey || event.shiftKey || event.key.toLowerCase() !== "z") return;
      touches.undo();
    } else if (arrow) {
      arrows.add(arrow);
      const step = event.shiftKey ? 5 : 20;
      for (const { x, y } of arrows) {
        at = { x: clamp(at.x + x * step, 0, SIZE), y: clamp(at.y + y * step, 0, SIZE) };
      }
      if (down) touches.move(at);
    } else if (event.key === " " || event.key === "Enter") {
      if (!event.repeat) setDown(event.key === " " || !down);
    } else {
      return;
    }
    event.preventDefault();
    touches.cursor(at);
  }

  function keyUp(event: KeyboardEvent): void {
    arrows.delete(ARROWS[event.key] as Point);
    if (event.key === " ") setDown(false);
    if (event.key === "Tab") touches.cursor(at);
  }

  function blur(): void {
    arrows.clear();
    setDown(false);
    touches.cursor(undefined);
  }

  canvas.addEventListener("keydown", keyDown, { signal });
  canvas.addEventListener("keyup", keyUp, { signal });
  canvas.addEventListener("blur", blur, { signal });
}

/** Reports one finger, pen, mouse or keyboard at a time. Returns the function that stops it. */
export function listen(canvas: HTMLElement, touches: Touches): () => void {
  const stop = new AbortController();
  listenToPointers(canvas, touches, stop.signal);
  listenToKeys(canvas, touches, stop.signal);
  return () => stop.abort();
}
