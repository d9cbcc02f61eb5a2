import type {
  DebriefBlock,
  DebriefPass,
  DebriefPick,
  DebriefPlan,
  DebriefPlanChange,
  DebriefStrategy,
  DebriefTurningPoint,
} from "../../../generated/wire";
import { count, list } from "../../../text/en/common";
import { cards } from "./draft";

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
const points = (n: number) => count(Math.round(n * 10) / 10, "point");
const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
const rounds = (numbers: number[]) =>
  `${numbers.length === 1 ? "round" : "rounds"} ${list(numbers.map(String))}`;

export const debrief = {
  working: "Playing the game again, thousands of times…",
  busy: "The server has a queue. This will load by itself.",
  whose: "Whose picks?",
  back: "Back",
  next: "Next",
  again: "From the start",
  pause: "Pause",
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
  kept: "kept",
  moved({ card, before, after }: DebriefPick) {
    const [from, to] = [percent(before), percent(after)];
    return `Keeping ${cards.name(card)} gave about ${to}. The hand's average was ${from}.`;
  },
  alternative({ alternative: { card, verdict }, cards: hand }: DebriefPick) {
    const other = cards.name(card);
    const chance = percent(hand.find((held) => held.card === card)?.chance ?? 0);
    return {
      better: `${capital(other)} looks better, at about ${chance}.`,
      "too-close": `${capital(other)} was about as good: too close to call.`,
      worse: `That looks best! Next was ${other}, at about ${chance}.`,
    }[verdict];
  },
  kinds: { gift: "Gift", block: "Block", neither: "No gift, no block" },
  passed({ kind, card, points: stake }: DebriefPass, neighbour: string) {
    if (card === null) return `It made little difference to ${neighbour}.`;
    return kind === "gift"
      ? `${neighbour} was passed ${cards.name(card)}, worth about ${points(stake)} extra.`
      : `${neighbour} could have used ${cards.name(card)}, and lost about ${points(stake)}.`;
  },
  knew: (name: string) => `By now ${name} could work out every hand.`,
};

export const course = {
  title: "Who was winning?",
  key: "Estimated chances of winning after each round. A shared win is split.",
  differs:
    "Unlike the pick pages, this chart sees every hand and expects everyone's usual play, not their best, so its numbers differ.",
  deal: "Deal",
  after: (round: number) => `After round ${round}`,
  player: "Player",
  turn: "Turning point",
  turnTitle: (round: number) => `The turning point was round\u00a0${round}`,
  turned: (name: string, { card, before, after }: DebriefTurningPoint) =>
    `${name} kept ${cards.name(card)}. With everyone's picks turned over, ` +
    `${name}'s estimated chance rose from ${percent(before)} to ${percent(after)}.`,
  noTurnTitle: "There was no turning point",
  noTurn: "No single round did much for a winner's chance.",
};

const plan = ({ colour }: DebriefPlan) => (colour ? `${cards.suits[colour]} cards` : "runs");

export const questions = {
  title: "Three things to talk about",
  key: "The cards show what happened. Only the player knows why!",
  asked: {
    strategy: "Did you follow one plan all the way?",
    denial: "Did you keep a card just so that someone else couldn't?",
    change: "Was there a moment when you switched plans?",
  },
  served: { colour: "colour", runs: "run", both: "both", neither: "none" },
  round: (round: number) => `round ${round}`,
  strategy(name: string, { kind, colour, colour_picks, run_picks, served }: DebriefStrategy) {
    const suit = colour === null ? "a colour" : cards.suits[colour];
    const verdict = {
      colour: `${name} mostly collected ${suit}.`,
      runs: `${name} mostly built runs.`,
      both: `${name} collected ${suit} and built runs at once.`,
      scattered: `No one plan fits most of ${name}'s picks.`,
    }[kind];
    return `${verdict} Of ${count(served.length, "pick")}, ${colour_picks} went to ${suit} and ${run_picks} to runs.`;
  },
  noBlocks: (name: string) => `${name} kept nothing that a neighbour badly needed.`,
  blocks: (name: string, numbers: number[]) => `${name} blocked in ${rounds(numbers)}.`,
  block: (block: DebriefBlock, neighbour: string) =>
    `Keeping ${cards.name(block.card)} cost ${neighbour} about ${points(block.points)}`,
  sacrifice: (name: string, block: DebriefBlock) =>
    `, and ${name} gave up about ${points(block.points_cost)} for it. On purpose?`,
  handy: (name: string) => `, and suited ${name} anyway.`,
  gifts: (numbers: number[]) =>
    numbers.length === 0
      ? ""
      : `There ${numbers.length === 1 ? "was a gift" : "were gifts"} in ${rounds(numbers)}.`,
  noChange: (name: string) => `${name}'s picks show no clear switch from one plan to another.`,
  change: (name: string, change: DebriefPlanChange) =>
    `In round ${change.round}, ${name} seems to have switched from ${plan(change.old)} to ` +
    `${plan(change.new)}, by keeping ${cards.name(change.card)}. ` +
    (change.forced
      ? "Nothing in that hand fitted the old plan."
      : "The old plan could have gone on."),
};
