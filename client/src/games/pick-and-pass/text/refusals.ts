import type { Refusals } from "../../../text/refusals";

export const refusals: Refusals = {
  "impossible-variant": "Those rules cannot be played.",
  "wrong-player-count": "Those rules are for another number of players.",
  "no-such-debrief": "Only a draft that was played to its end has a debrief.",
  "not-in-hand": null,
  "wrong-round": null,
};
