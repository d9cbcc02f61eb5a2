import type {
  DebriefBlock,
  DebriefPlan,
  DebriefPlanChange,
  DebriefTurningPoint,
} from "../../../generated/wire";
import { count, list, percent, plural } from "../../../language/format";
import { cards } from "./draft";

const tenths = (n: number) => Math.round(n * 10) / 10;
const numbers = (rounds: number[]) => list(rounds.map(String));

export const debrief = {
  working: "Playing the game again, thousands of times…",
  busy: "The server has a queue. This will load by itself.",
  whose: "Whose picks?",
  back: "Back",
  next: "Next",
  again: "From the start",
  pause: "Pause",
  /** Starts the slides. */
  play: "Play",
  step: (step: number, steps: number) => `${step} of ${steps}`,
  keys: "← and → step, and Space pauses.",
};

export const picks = {
  title: (round: number) => `Round ${round}, with all hands open`,
  key:
    "Under each card is the estimated chance of winning by keeping it, judged on what that player could know. " +
    "Each player is expected to play well from here, so the chances need not add up.",
  others: "The other hands",
  had: "Already had",
  /** A tag on the card that was kept. */
  kept: "kept",
  /** Nouns: passing a card that the neighbour wanted, and keeping one from them. */
  kinds: { gift: "Gift", block: "Block" },
  automatic: {
    clock: (name: string, card: string) =>
      `Time ran out, so the clock picked ${cards.name(card)}. It was not ${name}'s choice.`,
    "stand-in": (name: string, card: string) =>
      `A bot stood in and picked ${cards.name(card)}. It was not ${name}'s choice.`,
  },
  better: (other: string, chance: number) =>
    `Keeping ${cards.name(other)} looked better, at about ${percent(chance)}.`,
  morePoints: (other: string, gain: number) =>
    `Keeping ${cards.name(other)} gave much the same chance, but about ${count(tenths(gain), "point")} more.`,
  close: (card: string, other: string) =>
    `At the time, ${cards.name(card)} and ${cards.name(other)} looked about as good as each other.`,
  fewerPoints: (card: string, other: string, loss: number) =>
    `Keeping ${cards.name(card)} gave much the same chance as ${cards.name(other)}, and about ${count(tenths(loss), "point")} more.`,
  best: (card: string, other: string, chance: number) =>
    `Keeping ${cards.name(card)} looked best! Next was ${cards.name(other)}, at about ${percent(chance)}.`,
  instead: (other: string, would: number, did: number) =>
    `As the cards fell, ${cards.name(other)} would have scored ${would} instead of ${did}.`,
  same: (other: string, did: number) =>
    `As the cards fell, ${cards.name(other)} would have scored the same ${count(tenths(did), "point")}.`,
  overlooked: (card: string) => `Passing ${cards.name(card)} looked generous.`,
  wanted: "It had looked like the card that they needed.",
  withheld: (neighbour: string, card: string, taken: string, more: number) =>
    `With ${cards.name(card)} in place of ${cards.name(taken)}, ${neighbour} would have had ${count(tenths(more), "point")} more.`,
  harmless: (neighbour: string, card: string, taken: string) =>
    `${neighbour} looked likely to want ${cards.name(card)}, but did at least as well with ${cards.name(taken)}.`,
  taken: {
    player: (neighbour: string, card: string) =>
      `From what was passed, ${neighbour} kept ${cards.name(card)}.`,
    "last-card": (neighbour: string, card: string) =>
      `${neighbour} was left with ${cards.name(card)}.`,
    clock: (neighbour: string, card: string) =>
      `From what was passed, the clock picked ${cards.name(card)} for ${neighbour}.`,
    "stand-in": (neighbour: string, card: string) =>
      `From what was passed, a bot picked ${cards.name(card)} for ${neighbour}.`,
  },
  worth: (worth: number) =>
    worth > 0
      ? `In the end it was worth ${count(tenths(worth), "point")}.`
      : "The final score would have been the same without it.",
  knew: (name: string) => `By now ${name} could work out every hand.`,
};

export const moments = {
  title: "The moments that mattered",
  none: (name: string) => `None of ${name}'s own picks made much difference.`,
  key: "Under each card is the estimated chance of winning by keeping it. Every round follows.",
  kinds: {
    block: (round: number) => `Round ${round}: a block that worked`,
    gift: (round: number) => `Round ${round}: a gift that scored`,
    miss: (round: number) => `Round ${round}: a better card went by`,
    best: (round: number) => `Round ${round}: the right card`,
  },
};

export const course = {
  title: "Who was winning?",
  key: "Estimated chances of winning after each round. A shared win is split.",
  differs:
    "Unlike the pick pages, this chart sees every hand and expects everyone's usual play, not their best, so its numbers differ.",
  /** A noun: the first point on the chart, before round 1. */
  deal: "Deal",
  after: (round: number) => `After round ${round}`,
  player: "Player",
  turn: "Turning point",
  turnTitle: (round: number) => `The turning point was round\u00a0${round}`,
  kept: (name: string, card: string) => `${name} kept ${cards.name(card)}.`,
  turned: (name: string, { before, after }: DebriefTurningPoint) =>
    `With everyone's picks turned over, ${name}'s estimated chance rose from ${percent(before)} to ${percent(after)}.`,
  despite: "That was despite the pick, since another card had looked better.",
  noTurnTitle: "There was no turning point",
  noTurn: "No single round did much for a winner's chance.",
};

/** Follows "from" and "to" in questions.change. */
const plan = ({ colour }: DebriefPlan) => (colour ? `${cards.suits[colour]} cards` : "runs");

export const questions = {
  title: "Three things to talk about",
  key: "The cards show what happened. Only the player knows why!",
  asked: {
    strategy: "Did you follow one plan all the way?",
    denial: "Did you keep a card just so that someone else couldn't?",
    change: "Was there a moment when you switched plans?",
  },
  round: (round: number) => `round ${round}`,
  by: { clock: "clock", "stand-in": "bot" },
  tooFew: (name: string) => `${name} made too few picks to show a plan.`,
  noPlan: (name: string) => `No one plan fits most of ${name}'s own picks.`,
  collected: (name: string, colour: string, rounds: number[]) =>
    `${name} collected ${cards.suits[colour]} in rounds ${numbers(rounds)}.`,
  builtRuns: (name: string, rounds: number[]) =>
    `${name}'s picks in rounds ${numbers(rounds)} went into runs.`,
  beganRuns: (name: string, rounds: number[]) =>
    `${name} kept neighbouring numbers in rounds ${numbers(rounds)}, as if for a run.`,
  noBlocks: (name: string) => `None of ${name}'s own picks looked like a block.`,
  blocks: (name: string, rounds: number[]) =>
    plural(
      rounds.length,
      `${name} blocked in round ${numbers(rounds)}.`,
      `${name} blocked in rounds ${numbers(rounds)}.`,
    ),
  costChance: (name: string, { card }: DebriefBlock) =>
    `${name} kept ${cards.name(card)} when another card looked better. On purpose?`,
  costPoints: (name: string, { card, points_cost }: DebriefBlock) =>
    `${name} gave up about ${count(tenths(points_cost), "point")} to keep ${cards.name(card)}. On purpose?`,
  handy: (name: string, { card }: DebriefBlock) =>
    `Keeping ${cards.name(card)} suited ${name} anyway.`,
  gifts: (rounds: number[]) =>
    plural(
      rounds.length,
      `There was a gift in round ${numbers(rounds)}.`,
      `There were gifts in rounds ${numbers(rounds)}.`,
    ),
  noChange: (name: string) => `${name}'s picks show no clear switch from one plan to another.`,
  change: (name: string, change: DebriefPlanChange) =>
    `In round ${change.round}, ${name} seems to have switched from ${plan(change.old)} to ${plan(change.new)}, by keeping ${cards.name(change.card)}.`,
  forced: "Nothing in that hand fitted the old plan.",
  unforced: "The old plan could have gone on.",
};
