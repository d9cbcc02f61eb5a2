import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Painter, Pen } from "./canvas";
import type { Material } from "./edits";
import type { Hand } from "./hand";
import { MATERIALS } from "./materials";
import { Timeline } from "./timeline";

/** After this long without a change, the picture is painted again in full detail. */
const REST = 300;
const MOST_PIXELS = 1400;

/** Keeps a canvas painted with a timeline's state, asking for frames only while something moves. */
export class Renderer {
  readonly timeline: Timeline<unknown>;
  readonly canvas: { current: HTMLCanvasElement | null } = { current: null };
  hand: Hand | undefined;
  /** Called after each frame in which no edit is left waiting. */
  onCaughtUp: (() => void) | undefined;
  private readonly painter: Painter<unknown>;
  private painted: unknown;
  private frame = 0;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(material: Material) {
    this.timeline = new Timeline(MATERIALS[material].craft);
    this.painter = MATERIALS[material].painter();
  }

  /** Starts painting, and returns the function that stops it. */
  mount(): () => void {
    const canvas = this.canvas.current as HTMLCanvasElement;
    const resize = () => {
      const pixels = Math.round(canvas.clientWidth * Math.min(2, devicePixelRatio));
      if (pixels === 0) return;
      canvas.width = canvas.height = Math.min(MOST_PIXELS, pixels);
      this.paint(this.timeline.work.state(), true);
    };
    const observer = new ResizeObserver(resize);
    observer.observe(canvas);
    // A phone may throw a canvas's pixels away while its browser is in the background.
    canvas.addEventListener("contextrestored", resize);
    return () => {
      observer.disconnect();
      canvas.removeEventListener("contextrestored", resize);
      cancelAnimationFrame(this.frame);
      clearTimeout(this.resting);
    };
  }

  wake(): void {
    this.frame ||= requestAnimationFrame(() => this.step());
  }

  private step(): void {
    const now = performance.now();
    this.hand?.tick(now);
    const ahead = [...this.timeline.advance(now), ...(this.hand?.unsent ?? [])];
    const state = this.timeline.work.state(ahead);
    if (state !== this.painted && this.painted !== undefined) this.paint(state, true);
    this.frame = 0;
    if (this.timeline.waiting || this.hand?.down) this.wake();
    else this.onCaughtUp?.();
  }

  private paint(state: unknown, moving: boolean): void {
    const canvas = this.canvas.current;
    if (!canvas) return;
    const pen = canvas.getContext("2d") as Pen;
    this.painter.paint(pen, state, moving);
    this.painted = state;
    clearTimeout(this.resting);
    if (moving) this.sharpen(state, this.painter.prepare?.(pen, state), REST);
  }

  /** A finger may land at any moment, so this takes one step at a time, and none while it is down. */
  private sharpen(state: unknown, steps: Iterator<void> | undefined, wait: number): void {
    this.resting = setTimeout(() => {
      if (this.hand?.down) this.sharpen(state, steps, REST);
      else if (steps && !steps.next().done) this.sharpen(state, steps, 0);
      else this.paint(state, false);
    }, wait);
  }
}

/** A renderer for the canvas that is given `renderer.canvas` as its ref. A new `piece` starts afresh. */
export function useRenderer(material: Material, piece?: unknown): Renderer {
  const renderer = useMemo(() => new Renderer(material), [material, piece]);
  useLayoutEffect(() => renderer.mount(), [renderer]);
  return renderer;
}
