/** The Host's own copy of each surface, which outlasts a pass, a pause and a reload. */
import type { Edit } from "../../../surfaces";

const CARDS_A_TURN = 5;
const STORED_AS = "picknight.drafts.1";

const drafts = new Map<string, readonly Edit[]>(restore());

export const draftOf = (name: string) => drafts.get(name) ?? [];

export const draftNames = () => [...drafts.keys()];

export function keepDraft(name: string, edits: readonly Edit[]) {
  drafts.delete(name);
  drafts.set(name, edits);
  for (const old of [...drafts.keys()].slice(0, -CARDS_A_TURN)) drafts.delete(old);
}

function restore(): [string, Edit[]][] {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS) ?? "[]");
  } catch {
    return [];
  }
}

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify([...drafts]));
  } catch {
    // With storage off or full, a reload keeps only what the server has.
  }
});
