import { post } from "../../../connection/room";
import type { Edit } from "../../../surfaces";

const EDITS_A_MESSAGE = 100;

/** Whether `edits`, numbered from `first`, agree with `own` wherever both have one. */
export const agree = (own: readonly Edit[], first: number, edits: readonly Edit[]) =>
  own.slice(first, first + edits.length).every((edit, i) => edit.join() === edits[i]?.join());

export function sendEdits(surface: string, all: readonly Edit[], start: number, late?: true) {
  for (let first = start; first < all.length; first += EDITS_A_MESSAGE) {
    const edits = all.slice(first, first + EDITS_A_MESSAGE) as number[][];
    post({ type: "touch", surface, first, edits, late });
  }
}
