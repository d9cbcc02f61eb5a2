import type { BotName, Variant } from "../../../generated/wire";
import { count, decimal, list, plural, select } from "../../../language/format";
import { botNames } from "./box";

export const cards = {
  /** The colours of the cards, as they stand beside a number. */
  suits: {
    red: "red",
    blue: "blue",
    green: "green",
    yellow: "yellow",
    purple: "purple",
    orange: "orange",
    teal: "teal",
    pink: "pink",
  } as Record<string, string>,
  /** A card, such as "red 3". Sentences take it as {card}, with no article. */
  name(card: string) {
    const [suit = "", rank] = card.split("-");
    const colour = cards.suits[suit];
    return `${colour} ${rank}`;
  },
};

export const scoring = {
  title: "How to score",
  colour: (v: Variant) =>
    `${count(v["colour-points"], "point")} for each card of your biggest colour`,
  run: (v: Variant) =>
    v.runs === "one-colour"
      ? `${count(v["run-points"], "point")} for each run of ${v["run-length"]}, all one colour`
      : `${count(v["run-points"], "point")} for each run of ${v["run-length"]}, in any colours`,
  overlap: "A card can count for your colour and for one run.",
};

export const draft = {
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  table: (table: number) => `Table ${table}`,
  choose: "Keep one card",
  chooseLast: "Your last pick!",
  passOn: (to: string) => `The rest go to ${to}.`,
  passLast: (to: string, from: string) =>
    `${to} keeps the other, and you keep the one that ${from} leaves.`,
  waiting: (names: string[]) =>
    names.length > 3
      ? `Waiting for ${count(names.length, "player")}`
      : `Waiting for ${list(names)}`,
  mayChange: "Your pick is secret. You can still change it.",
  everyone: "Everyone keeps one card",
  thenPass: "Then the picks turn over, and each hand passes on.",
  thenEnd: "Then everyone keeps the last card passed to them, and we score.",
  late: "You are in the next game.",
  hand: "Your hand",
  tapFirst: "Tap a card",
  keep: (card: string) => `Keep ${cards.name(card)}`,
  keepInstead: (card: string) => `Keep ${cards.name(card)} instead`,
  keeping: (card: string) => `Keeping ${cards.name(card)}`,
  changePick: (name: string) => `Change ${name}'s pick`,
  pickedFor: {
    clock: (name: string, card: string) => `The clock picked ${cards.name(card)} for ${name}.`,
    "stand-in": (name: string, card: string) => `A bot picked ${cards.name(card)} for ${name}.`,
  },
  pickedForSeveral: {
    clock: (names: string[]) => `The clock picked for ${list(names)}.`,
    "stand-in": (names: string[]) => `Bots picked for ${list(names)}.`,
  },
  seats: "Cards kept so far",
  picked: "has picked",
  picking: "choosing…",
  you: "you",
  /** This and the next two follow a neighbour's name. */
  takes: "gets your cards",
  gives: "passes to you",
  swaps: "swaps with you",
  /** The word alone, under the figure. */
  points: (n: number) => plural(n, "point", "points"),
  kept: (name: string, card: string) => `${name} kept ${cards.name(card)}.`,
  away: (name: string) => `${name}'s phone is away.`,
  toBot: "Let a bot play",
  toBotFor: (name: string) => `Let a bot play for ${name}`,
};

export const result = {
  won: (names: string[]) =>
    names.length > 3
      ? `${count(names.length, "player")} share the win!`
      : plural(names.length, `${list(names)} wins!`, `${list(names)} share the win!`),
  level: "It ends level",
  endedEarly: "Ended early",
  endedEarlyHint: "The game was ended early. The cards kept so far count.",
  youWon: "You win!",
  score: (n: number, shared: boolean) =>
    shared ? `With ${count(n, "point")} each.` : `With ${count(n, "point")}.`,
  lastCard: (card: string) => `The last card passed to you, ${cards.name(card)}, counts too.`,
  winner: "winner",
  colour: (n: number) => `Colour +${n}`,
  /** Points for a run of numbers, such as 3-4-5. */
  run: (n: number) => `Run +${n}`,
  spare: "No points",
  debrief: "Look back at the picks",
  debriefShort: "Debrief",
  debriefSoon: "Next: every hand turned face up",
  tableDebrief: (table: number) => `Table ${table} debrief`,
};

export const classroom = {
  playing: (done: number, tables: number) =>
    done ? `${done} of ${tables} tables have finished` : `${tables} tables are drafting`,
  playingHint: "A tick shows who has picked this round.",
  over: "The class's results",
  best: (names: string[], n: number) =>
    names.length > 4
      ? `Top score: ${count(n, "point")}, by ${count(names.length, "player")}.`
      : `Top score: ${count(n, "point")}, by ${list(names)}.`,
  withoutBots: "Bots are not counted.",
  mean: (mean: number) => `The average was ${decimal(mean)}.`,
  round: (round: number, rounds: number) => `Round ${round}/${rounds}`,
};

export const bots: Record<BotName, { name: string; level: string; style: string }> = {
  random: {
    name: botNames.Dizzy,
    level: "easiest",
    style: "Keeps any card at all, without looking.",
  },
  greedy: { name: botNames.Gobbler, level: "easy", style: "Grabs whatever scores most right now." },
  planner: {
    name: botNames.Plotter,
    level: "hard",
    style: "Keeps what should score most by the end.",
  },
  expert: {
    name: botNames.Maestro,
    level: "hardest",
    style: "Remembers every hand, learns your habits and blocks you.",
  },
};

const DIRECTIONS = { left: "left", right: "right", alternate: "left and right in turn" };

export const options = {
  title: "The table",
  seats: "Seats",
  seatCount: (n: number) => count(n, "seat"),
  botSeat: (place: number, of: number) => (of === 1 ? "Bot for the empty seat" : `Bot ${place}`),
  bot: (bot: BotName) => `${bots[bot].name} (${bots[bot].level})`,
  oneColour: "House rule: one-colour runs",
  oneColourHint: "A run counts only if its cards share a colour.",
  clock: "Pick clock",
  clockHint: "When it runs out, a card is kept at random for anyone still choosing.",
  /** {millis} is shown in seconds. */
  clockTime: (millis: number | null) => (millis === null ? "Off" : `${millis / 1000} s`),
  /** {millis} is shown in seconds. */
  clockSummary: (millis: number) => `You have ${millis / 1000} seconds for each pick.`,
  plan: (tables: number) => `${tables} tables`,
  tablemates: (names: string[], bots: number) =>
    list(bots ? [...names, count(bots, "bot")] : names),
  variant: "A variant from the lab",
  variantSummary: (v: Variant) => {
    const players = v.players === null ? "3 or 4 players" : count(v.players, "player");
    const colours = v.colours === null ? "a colour for each" : count(v.colours, "colour");
    return `${players}, ${colours}, numbers 1 to ${v.numbers}. Hands of ${v["hand-size"]} pass ${select(v.direction, DIRECTIONS)}.`;
  },
  standard: "Back to the standard game",
  lab: "Change the rules in the lab",
};
