import type { Painter } from "./canvas";
import { clay } from "./clay/model";
import { clayPainter } from "./clay/paint";
import type { Edit, Material } from "./edits";
import { pad } from "./pad/model";
import { padPainter } from "./pad/paint";
import { wire } from "./wire/model";
import { wirePainter } from "./wire/paint";
import { type Craft, Work } from "./work";

interface Handling<State> {
  readonly craft: Craft<State>;
  painter(): Painter<State>;
}

/** Checks that the painter suits the craft; the code that they share never looks into a state. */
const handling = <State>(
  craft: Craft<State>,
  painter: () => Painter<State>,
): Handling<unknown> => ({
  craft,
  painter,
});

export const MATERIALS: Record<Material, Handling<unknown>> = {
  drawing: handling(pad, padPainter),
  clay: handling(clay, clayPainter),
  wire: handling(wire, wirePainter),
};

export const condensed = (material: Material, edits: readonly Edit[]) =>
  new Work(MATERIALS[material].craft, edits).condensed();

/** Whether nothing was made, or all of it was undone, cleared or erased. */
export function isBlank(material: Material, edits: readonly Edit[]): boolean {
  const { craft } = MATERIALS[material];
  const state = new Work(craft, edits).state();
  return state === craft.blank || !!craft.looksBlank?.(state);
}
