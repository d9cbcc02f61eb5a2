/** What the server finds wrong with a variant or a design's file, by `details.problem`. */
import { number } from "../../../language/format";
import type { Refusals } from "../../../text/refusals";

export const problems: Refusals = {
  "small-deck": (d) => `Those hands need ${d.needed} cards, but the deck has only ${d.cards}.`,
  "long-run": (d) =>
    `A run of ${d.length} cannot be made. With these cards, ${d.most} is the most.`,
  "no-points": "Nothing scores: give points for a colour card or for a run.",
  "game-count": (d) => `Games must be from 1 to ${number(d.most)}.`,
  "run-too-long": (d) =>
    d.most === undefined
      ? "That is too slow on this server. Ask for fewer games."
      : `With these rules and bots, this server plays up to ${number(d.most)} games in one run.`,
  "not-text": "That is not a text file.",
  "not-a-design": "That is not a boardgameBuilder file: it has none of the usual sections.",
  "large-design": "That design is too large or too deeply nested.",
  "damaged-state": (d) =>
    `The saved state at line ${d.line} is damaged. Mend it, or delete that section.`,
  "several-states": "The file has more than one saved state. Delete the ones that are not wanted.",
  "newer-design": "A newer Picknight may have written that file.",
  "no-rules": "That design cannot be played as Pick-and-pass, so it has no rules to set.",
};
