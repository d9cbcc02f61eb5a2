import type { Refusals } from "../../../text/en/refusals";

export const refusals: Refusals = {
  "no-such-words": "No word was missed in that game.",
  "host-away": "That player has stepped out. Choose another Host.",
  "no-guessers": "That would leave nobody to guess.",
  unbalanced: (d) => `The teams are uneven. Move ${d.count} from ${d.larger} to ${d.smaller}.`,
  "too-many-teams": (d) => `${d.teams} teams need ${d.least} players. Choose fewer teams.`,
  "too-few-cards": "A turn takes 5 cards. Add more words, or switch a card pack on.",
  "no-activities": "Leave at least one activity switched on.",
  "partner-pack": (d) => `Pickbot cannot play ${d.pack}. Choose other words, or play without it.`,
  "partner-activities": "Pickbot needs One word, Two words or Question to be switched on.",
  "many-words": (d) => `You can add up to ${d.most} words.`,
  "too-late": "Too late: the turn is over.",
  "side-full": "Another team has fewer players.",
  "word-count": (d) => `That is ${d.given} words, and you may give ${d.left}.`,
  "gives-away": "That clue is the answer, a part of it, or forbidden on this card.",
  "shares-root":
    "That seems to share a root with an answer, or to be too like one. If you give it, everyone sees that you were warned.",
  "last-word": "The owner has had the last word on that card.",
  "wrong-turn": null,
  "face-down": null,
  "one-at-a-time": null,
  "activity-locked": null,
};
