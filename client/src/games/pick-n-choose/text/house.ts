import { count } from "../../../language/format";

export const lengths = {
  title: "How long a game?",
  names: { quick: "Quick", box: "By the box", relaxed: "Relaxed" },
  custom: "House rules",
  about: (minutes: number) => `about ${minutes} min`,
  timed: (turns: number, time: string) =>
    `${count(turns, "turn")} a side, with ${time} on the timer`,
  untimed: (turns: number) => `${count(turns, "turn")} a side, with no timer`,
};

export const more = {
  title: "More options",
  together: "Words, teams, house rules, playing apart",
  apart: "Playing apart. Words, teams, house rules",
  rules: "House rules",
  turns: "Turns a side",
  time: "Time a turn",
  noTimer: "No timer",
  /** Marks the value that the boxed game's rules give. */
  boxed: (value: string) => `${value} (by the box)`,
  teams: (teams: number) => `Teams (${teams})`,
  teamCount: "How many teams?",
  nextSteals: "The team that plays next steals, and keeps the score.",
};

export const packs = {
  title: "Card packs",
  names: {
    standard: "Standard",
    junior: "Junior",
    tricky: "Tricky",
    es: "Español",
    fr: "Français",
    de: "Deutsch",
    pt: "Português",
  },
  hints: { standard: "for anyone", junior: "ages 6 to 9", tricky: "big ideas" },
  cards: (cards: number) => count(cards, "card"),
  otherLanguages: "Other languages",
  juniors: "Any children playing?",
  juniorsHint: "Tap their names. They get Junior cards, in English, when they host.",
};

export const house = {
  noTimer: "No timer",
  endTurn: "End turn",
  endTurnQuestion: "End the turn? Its cards cannot be played again.",
  endHostsTurn: "End this turn",
  callLastRound: "Call the last round",
  lastRoundQuestion: "Make this round the last? Sides that have not played in it still do.",
  lastRound: "Last round",
  lastRoundCalled: "This is the last round!",
  lastTurnCalled: (target: number) => `Last turn! You need ${target} points.`,
};
