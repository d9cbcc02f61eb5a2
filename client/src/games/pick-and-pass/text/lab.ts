import type { BotName } from "../../../generated/wire";
import { count, list } from "../../../text/en/common";
import { bots } from "./draft";

export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
export const roughly = (share: number) => `${Math.round(share * 100)}%`;

export const plays: Record<BotName, string> = {
  random: "at random",
  greedy: "grabs points",
  planner: "plans ahead",
  expert: "the expert",
};

export const lab = {
  title: "The lab",
  hint: "Change the rules of Pick-and-pass, let bots try them, then play them yourselves.",
  hintFor: (code: string) => `Change the rules, let bots try them, then take them to room ${code}.`,
  retry: "Try again",
  run: (games: number) => `Run ${count(games, "game")}`,
  cancel: "Stop the run",
  running: "The bots are playing",
  brokeOff: "The connection broke before the run ended. Run it again.",
  play: "Play this variant",
  playIn: (code: string) => `Play it in ${code}`,
  back: (code: string) => `Back to room ${code}`,
  roomsRules: "Start from the room's rules",
  written: "The rules, written out",
  noRules: "There are no rules to write until the settings can be played.",
};

export const settings = {
  rules: "Your rules",
  reset: "Standard rules",
  labels: {
    players: "Players",
    colours: "Colours",
    numbers: "Numbers",
    "hand-size": "Hand size",
    "run-length": "Run length",
    "colour-points": "Points for a colour card",
    "run-points": "Points for a run",
  },
  less: (label: string) => `${label}: one less`,
  more: (label: string) => `${label}: one more`,
  standard: (value: number) => `standard: ${value}`,
  onePerPlayer: "one for each player",
  threeOrFour: "Three or four may play",
  threeOrFourHint: "Or else exactly this many.",
  oneColour: "A run must be one colour",
  direction: "Hands pass",
  directions: { left: "Left", right: "Right", alternate: "By turns" },
  table: "Seat the bots",
  seat: (seat: number) => `Seat ${seat + 1}`,
  bot: (bot: BotName) => `${bots[bot].name}: ${plays[bot]}`,
  games: "Games",
  seed: "Seed",
  cost: (seconds: number) =>
    `The same seed gives the same games. These take ${
      seconds < 1.5 ? "a moment" : `about ${Math.round(seconds)} seconds`
    }.`,
};

const beside = (standard: string | null) => (standard ? ` (standard game: ${standard})` : "");

export const results = {
  title: "What the bots found",
  empty: "Run some games, and five plots appear here: yours beside the standard game.",
  about: (games: number, seed: number) => `${count(games, "game")}, seed ${seed}.`,
  stale: "You have changed the settings since this run. Run again to catch up.",
  same: "These are the standard rules. Change one and run again to see the two side by side.",
  yours: "Your rules",
  standard: "Standard",
  numbers: "The numbers",
  plotOf: (title: string) => `${title}, as bars. The numbers follow.`,
  between: (low: number, high: number) => `${percent(low)} to ${percent(high)}`,

  wins: "Win share",
  bot: "Bot",
  botIn: (bot: BotName, seats: number) =>
    seats > 1 ? `${bots[bot].name} (each of ${seats})` : bots[bot].name,
  winsKey: (fair: number) =>
    `Dashed line: a fair share, ${roughly(fair)}. Whiskers: the 95% interval.`,
  winsBest: (bot: BotName, share: number, standard: number | null) =>
    `${bots[bot].name} wins most: ${percent(share)} of the wins` +
    `${beside(standard === null ? null : percent(standard))}.`,
  winsClose: (close: BotName[]) =>
    `${list(close.map((bot) => bots[bot].name))} are too close to call: their intervals overlap.`,
  winsAlike: "Every seat has the same bot, so it gets a fair share. Mix the bots to compare them.",

  scores: "Scores",
  points: "Points",
  scoresKey: "Across: final points. Up: the share of all scores.",
  scoresSay: (mean: number, low: number, high: number, standard: number | null) =>
    `A player scores ${mean.toFixed(1)} on average${beside(standard?.toFixed(1) ?? null)}. ` +
    (low === high ? `Every score was ${low}.` : `Scores ran from ${low} to ${high}.`),

  shared: "Shared wins",
  sharedRow: "Games with several winners",
  measure: "Measure",
  sharedSay: (share: number, standard: number | null) =>
    `${roughly(share)} of games end level at the top` +
    `${beside(standard === null ? null : roughly(standard))}.`,

  picks: "First picks",
  number: "Number",
  picksKey: "Across: a card's number. Up: how often it is kept first, when it is dealt.",
  picksSay: (most: number[], high: number, low: number) =>
    `${list(most.map(String))} ${most.length > 1 ? "are" : "is"} kept first most often: about ` +
    `${roughly(high)} of the time, against ${roughly(low)} for the least wanted number.`,
  picksEven: "No number stands out: these bots keep them all first about equally often.",

  skill: "Skill",
  skillRow: "From all luck (0%) to all skill (100%)",
  skillKey: "How far Plotter gets from a fair share of the wins towards all of them.",
  skillSay: (wins: number, fair: number) =>
    `Among Dizzies, one Plotter takes ${roughly(wins)} of the wins, where luck alone would give ` +
    `${roughly(fair)}.`,
  skillMore: "So skill matters more than in the standard game.",
  skillLess: "So skill matters less than in the standard game.",
  skillSame: "So skill matters about as much as in the standard game.",
};

export const files = {
  title: "Paper and files",
  print: "Print this variant",
  save: "Save for boardgameBuilder",
  open: "Open a boardgameBuilder file",
  opening: "Opening…",
  drop: "Or drop one anywhere on this page.",
  dropHere: "Drop the file to open it",
  unreadable: "That cannot be read. Choose one file, not a folder.",
  tooLarge: (name: string) => `${name} is too large to be a boardgameBuilder file.`,
  working: (title: string) => `Working on “${title}”`,
  saveBack: "Save it with these rules",
  saveBackHint: "Its players, materials and steps are rewritten to match. The rest is kept.",
  read: "Read it",
  putAway: "Put it away",
  builtIn: "Save a built-in game as a file",
};

export const design = {
  playable: "This design opens in the lab.",
  unplayable: "Picknight can show this design, but cannot play it.",
  toLab: "Open it in the lab",
  back: "Back to the lab",
  saveCopy: "Save a copy",
  ownSteps: "The file's own steps",
  noSteps: "The file has no steps.",
  played: "The rules that will be played",
  blocks: "Its blocks",
  cannotPlay: "we cannot play this",
  feelings: "How it should feel",
};
