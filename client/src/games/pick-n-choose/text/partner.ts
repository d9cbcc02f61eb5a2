import type { PartnerStatus } from "../../../generated/wire";

export const partner = {
  name: "Pickbot",
  add: "Add Pickbot, a bot",
  roles: {
    partner: "It is your partner in the two-player game.",
    neutral: "It is the neutral player, who guesses for both of you.",
    teammate: "It joins the smallest team. Guesses and clues are typed.",
  },
  knows: (words: number) =>
    `Pickbot is a bot. It knows a list of ${words} words, but not which card is in play.`,
  ownCards: (listed: number, cards: number, clued: number) =>
    `Of your ${cards} own cards, ${listed} are on its list, and it has clues for ${clued}. As Host it passes a card that has neither clues nor a question.`,
  guestWords: "It does not know the words that guests add, so it cannot guess them.",
  wheel: "The Wheel may stop on something that Pickbot cannot follow.",
  acted: "Pickbot cannot follow mime, humming or clowning.",
  props: "It cannot see real paper, clay or wire.",
  sight: {
    ready: () => "It watches your pencil, clay and wire.",
    studying: (percent) => `It is learning to see these words: ${percent}% done.`,
    "not-installed": () => "It cannot see unless the server is started with --partner.",
    "download-failed": () => "It cannot see, because its model could not be downloaded.",
    stopped: () => "It cannot see just now, because its model has stopped.",
  } satisfies Record<PartnerStatus["sight"], (percent: number) => string>,
  stuck: "I'm stuck",
  outOfIdeas: "Pickbot is out of ideas",
  blind: "Pickbot's model has stopped. Pass this card.",
};
