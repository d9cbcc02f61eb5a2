/** Which scenes a change in the game sets off. They only retell the view, so none is waited for. */
import type { PartyView, SlotView } from "../../../generated/wire";

/** `lasts` is in milliseconds. `place` is a card's, or an award's. */
export interface Scene {
  kind: "drumroll" | "verdict" | "opening" | "card" | "award" | "race";
  place: number;
  lasts: number;
}

export const TIME_FOR_A_GUESS = 650;
const TIME_TO_READ = 2200;

/** How long a card stays face down: until its piece is made and its wrong guesses are in. */
export const suspense = ({ material, best_wrong }: SlotView) =>
  Math.max(material ? 3000 : 0, 800 + best_wrong.length * TIME_FOR_A_GUESS);

/** A turn's stride in the race, which is over in about six seconds however long the game was. */
export const stride = (turns: number) => Math.min(900, 6000 / turns);

/** The scenes to show in place of any that are running, or null to let those run on. */
export function scenesFor(before: PartyView, now: PartyView): Scene[] | null {
  const { phase } = now;
  const entered = phase.type !== before.phase.type;
  if (phase.type === "over") {
    if (!entered) return null;
    const turns = now.pad.length;
    return [
      ...phase.awards.map((_, place): Scene => ({ kind: "award", place, lasts: 4200 })),
      { kind: "race", place: 0, lasts: (turns + 1) * stride(turns) + 900 },
    ];
  }
  if (now.turn !== before.turn || (phase.type === "reviewing" && phase.skipped)) return [];
  if (phase.type === "reviewing") return entered ? [...steal(before, now), ...reveal(now)] : null;
  const scenes = steal(before, now);
  return scenes.length > 0 || entered ? scenes : null;
}

function steal(before: PartyView, { slots }: PartyView): Scene[] {
  const changed = slots.flatMap((slot, place) => {
    const was = before.slots[place]?.steal;
    return was && slot.steal !== was ? [{ slot, place, was }] : [];
  });
  const [only] = changed;
  // Several change at once only when the steals are given up.
  if (!only || changed.length > 1) return [];
  const { slot, place, was } = only;
  const scenes: Scene[] = [];
  if (was === "open" && (slot.steal === "answered" || slot.steal_answer !== null)) {
    scenes.push({ kind: "drumroll", place, lasts: 1900 });
  }
  if (slot.steal === "settled") scenes.push({ kind: "verdict", place, lasts: TIME_TO_READ });
  return scenes;
}

function reveal({ slots }: PartyView): Scene[] {
  const cards = slots.flatMap((slot, place): Scene[] =>
    slot.activity ? [{ kind: "card", place, lasts: suspense(slot) + TIME_TO_READ }] : [],
  );
  return cards.length > 0 ? [{ kind: "opening", place: 0, lasts: 1600 }, ...cards] : [];
}
