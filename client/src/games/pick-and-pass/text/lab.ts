import type { BotName, Variant } from "../../../generated/wire";
import { count, decimal, list, percent, plural } from "../../../language/format";
import { bots } from "./draft";

export const exactly = (share: number) => percent(share, 1);

const botNames = (some: BotName[]) => some.map((bot) => bots[bot].name);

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
  /** A verb: let the bots play. */
  runSome: "Run",
  runSweep: "Run the sweep",
  notWhole: "Games and Seed each take a whole number, such as 10000, 10,000 or 1e4.",
  earlier: "Bring back the rules you had",
  cancel: "Stop the run",
  running: "The bots are playing",
  notReached: "The sweep stopped before this value.",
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
    runs: "Colours of a run",
    direction: "Hands pass",
  },
  less: (label: string) => `${label}: one less`,
  more: (label: string) => `${label}: one more`,
  standard: (value: number) => `standard: ${value}`,
  onePerPlayer: "one for each player",
  threeOrFour: "Three or four may play",
  threeOrFourHint: "Or else exactly four.",
  oneColour: "A run must be one colour",
  /** Which way the hands pass. */
  directions: { left: "Left", right: "Right", alternate: "By turns" },
  table: "Seat the bots",
  seat: (seat: number) => `Seat ${seat + 1}`,
  bot: (bot: BotName) => {
    const style = plays[bot];
    return `${bots[bot].name}: ${style}`;
  },
  games: "Games",
  /** Of the random generator. */
  seed: "Seed",
  /** A noun: trying every value of one setting. */
  sweep: "Sweep",
  noSweep: "Nothing: just these rules",
  sweeps: {
    players: "Every number of players",
    colours: "Every number of colours",
    numbers: "Every highest number",
    "hand-size": "Every hand size",
    "run-length": "Every run length",
    "colour-points": "Every value of a colour card",
    "run-points": "Every value of a run",
    runs: "Both kinds of run",
    direction: "Every way to pass",
  },
  sweepHint: "The bots play that many games with each value. Your other rules stay as they are.",
  cost: (seconds: number) =>
    seconds < 1.5
      ? "The same seed gives the same games. These take a moment."
      : `The same seed gives the same games. These take about ${Math.round(seconds)} seconds.`,
};

const VALUES: Record<string, string> = {
  "any-colour": "Any colours",
  "one-colour": "One colour",
  ...settings.directions,
};

/** A variant is named by a list of how it differs from the standard game. */
export const names = {
  variant: (changes: string[]) => changes.join(", ") || "standard game",
  value: (value: Variant[keyof Variant]) => VALUES[`${value}`] ?? `${value}`,
  setting: {
    players: (v: Variant) => `${v.players} players`,
    colours: (v: Variant) => count(v.colours ?? 0, "colour"),
    numbers: (v: Variant) => `numbers 1 to ${v.numbers}`,
    "hand-size": (v: Variant) => `hands of ${v["hand-size"]}`,
    "run-length": (v: Variant) => `runs of ${v["run-length"]}`,
    "colour-points": (v: Variant) => `${count(v["colour-points"], "point")} a colour card`,
    "run-points": (v: Variant) => `${count(v["run-points"], "point")} a run`,
    runs: (v: Variant) => (v.runs === "one-colour" ? "one-colour runs" : "runs in any colours"),
    direction: (v: Variant) =>
      ({ left: "passing left", right: "passing right", alternate: "passing by turns" })[
        v.direction
      ],
  },
};

export const runList = {
  title: "Your runs",
  single: (run: number, rules: string) => `Run ${run}: ${rules}`,
  sweep: (run: number, setting: keyof Variant, rules: string) =>
    `Run ${run}: ${settings.sweeps[setting]} (${rules})`,
  remove: (run: number) => `Remove run ${run}`,
  download: "Download as a spreadsheet",
  fileName: "lab-runs.csv",
  kept: (most: number) => `This browser keeps the latest ${most}.`,
};

export const spreadsheet = {
  run: "run",
  kind: "kind",
  single: "variant",
  swept: "sweep",
  standard: "for comparison",
  measures: ["bots", "games", "seed", "skill", "shared wins", "mean score", "spread of scores"],
  winShare: (bot: BotName) => `win share of ${bot}`,
};

export const sweep = {
  skill: {
    title: "Skill against luck",
    guide: "0% is all luck. At 100%, one Plotter among Dizzies wins every game.",
  },
  shared: { title: "Shared wins", guide: "The share of games that end level at the top." },
  spread: {
    title: "Spread of scores",
    guide: "How many points a score typically lies from the average (the standard deviation).",
  },
  range: (highest: string, most: string, lowest: string, least: string) =>
    `It is highest with ${highest} (${most}), and lowest with ${lowest} (${least}).`,
  level: (figure: string) => `It stays at about ${figure}.`,
  skipped: (values: string[]) => `Left out: ${list(values)}`,
  why: (value: string, reason: string) => `${value}: ${reason}`,
};

export const results = {
  title: "What the bots found",
  empty:
    "Run some games to see your rules beside the standard game, or sweep one setting to see what each of its values does.",
  about: (games: number, seed: number) => `${count(games, "game")}, seed ${seed}.`,
  aboutEach: (games: number, seed: number) => `${count(games, "game")} a value, seed ${seed}.`,
  restore: "Go back to this run's settings",
  compareWith: "Compare with",
  nothing: "nothing",
  alone: "Change a rule and run again, to see two variants side by side.",
  otherBots: "Those games had other bots at the table, so only Skill compares like with like.",
  numbers: "The numbers",
  plotOf: (title: string) => `${title}, as a plot. The numbers follow.`,
  between: (low: number, high: number) => `${exactly(low)} to ${exactly(high)}`,

  wins: "Win share",
  bot: "Bot",
  botIn: (bot: BotName, seats: number) =>
    seats > 1 ? `${bots[bot].name} (each of ${seats})` : bots[bot].name,
  winsKey: (fair: number) =>
    `Dashed line: a fair share, ${percent(fair)}. Whiskers: the 95% interval.`,
  winsBest: (bot: BotName, share: number) =>
    `${bots[bot].name} wins most: ${exactly(share)} of the wins.`,
  otherWins: (share: number) => `With the other rules it takes ${exactly(share)}.`,
  winsClose: (close: BotName[]) =>
    `${list(botNames(close))} are too close to call: their intervals overlap.`,
  winsAlike: "Every seat has the same bot, so it gets a fair share. Mix the bots to compare them.",

  scores: "Scores",
  points: "Points",
  scoresKey: "Across: final points. Up: the share of all scores.",
  meanScore: (mean: number) => `A player scores ${decimal(mean)} on average.`,
  otherMean: (mean: number) => `With the other rules it is ${decimal(mean)}.`,
  scoreRange: (low: number, high: number) =>
    low === high ? `Every score here was ${low}.` : `Scores here ran from ${low} to ${high}.`,

  shared: "Shared wins",
  sharedRow: "Games with several winners",
  /** A column's heading: what is measured. */
  measure: "Measure",
  sharedSay: (share: number) => `${percent(share)} of games end level at the top.`,
  otherShared: (share: number) => `With the other rules, ${percent(share)} do.`,

  picks: "First picks",
  number: "Number",
  picksKey: "Across: a card's number. Up: how often it is kept first, when it is dealt.",
  picksSay: (most: number[], high: number, low: number) =>
    `${list(most.map(String))} ${plural(most.length, "is", "are")} kept first most often: about ` +
    `${percent(high)} of the time, against ${percent(low)} for the least wanted number.`,
  picksEven: "No number stands out: these bots keep them all first about equally often.",

  skill: "Skill",
  skillRow: "From all luck (0%) to all skill (100%)",
  skillKey: "How far Plotter gets from a fair share of the wins towards all of them.",
  skillSay: (wins: number, fair: number) =>
    `Among Dizzies, one Plotter takes ${percent(wins)} of the wins, where luck alone would give ` +
    `${percent(fair)}.`,
  skillMore: "So skill matters more than with the other rules.",
  skillLess: "So skill matters less than with the other rules.",
  skillSame: "So skill matters about as much as with the other rules.",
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
