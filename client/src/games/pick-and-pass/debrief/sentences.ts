/** Each code of a player's account as a sentence. Nothing here judges: the server has done that. */
import type {
  Debrief,
  DebriefOutcome,
  DebriefPick,
  DebriefSeat,
  DebriefTurningPoint,
} from "../../../generated/wire";
import { course, picks, questions } from "../text/debrief";

export function aboutChoice(
  pick: DebriefPick,
  { by, score_instead: instead }: DebriefOutcome,
  name: string,
  score: number,
): string[] {
  if (by !== "player") return [picks.automatic[by](name, pick.card)];
  const { card: other, verdict, basis, points_gain } = pick.alternative;
  const chance = pick.cards.find(({ card }) => card === other)?.chance ?? 0;
  const judged = {
    better: {
      chance: picks.better(other, chance),
      points: picks.morePoints(other, points_gain),
    }[basis],
    "too-close": picks.close(pick.card, other),
    worse: {
      chance: picks.best(pick.card, other, chance),
      points: picks.fewerPoints(pick.card, other, -points_gain),
    }[basis],
  }[verdict];
  // The cards have the last word wherever they would have scored otherwise than it looked.
  const asJudged = basis === "points" ? score + points_gain : score;
  return instead === null || instead === asJudged
    ? [judged]
    : [judged, instead === score ? picks.same(other, score) : picks.instead(other, instead, score)];
}

export function aboutPass({ passed }: DebriefPick, outcome: DebriefOutcome, neighbour: string) {
  const { by, taken, taken_by, taken_points, withheld_points: withheld } = outcome;
  const [took, worth] = [picks.taken[taken_by](neighbour, taken), picks.worth(taken_points)];
  const kept = [took, worth];
  if (by !== "player" || passed.card === null) return kept;
  // Or a gift that came to nothing would seem to be called one for no reason.
  if (passed.card === taken) return taken_points > 0 ? kept : [took, picks.wanted, worth];
  if (withheld === null) return [picks.overlooked(passed.card), ...kept];
  return withheld > 0
    ? [picks.withheld(neighbour, passed.card, taken, withheld)]
    : [picks.harmless(neighbour, passed.card, taken)];
}

export function aboutTurn(
  turn: DebriefTurningPoint,
  debrief: Pick<Debrief, "seats" | "rounds">,
  name: string,
) {
  const verdict = debrief.rounds[turn.round - 1]?.picks[turn.seat]?.alternative.verdict;
  const by = debrief.seats[turn.seat]?.account.outcomes[turn.round - 1]?.by ?? "player";
  const kept = by === "player" ? course.kept : picks.automatic[by];
  return [
    kept(name, turn.card),
    course.turned(name, turn),
    ...(verdict === "better" ? [course.despite] : []),
  ];
}

/** `marked` are the rounds that the sentences point to. */
interface Answer {
  sentences: string[];
  marked: number[];
}

function strategy({ account: { plans, outcomes }, change }: DebriefSeat, name: string): Answer {
  const own = outcomes.filter(({ by }) => by === "player").length;
  const sentences = plans.map(({ plan: { colour }, rounds }, place) => {
    if (colour !== null) return questions.collected(name, colour, rounds);
    return (change && place === 0 ? questions.beganRuns : questions.builtRuns)(name, rounds);
  });
  if (plans.length === 0) sentences.push((own < 2 ? questions.tooFew : questions.noPlan)(name));
  return { sentences, marked: plans.flatMap(({ rounds }) => rounds) };
}

function denial({ denial: { blocks, gift_rounds } }: DebriefSeat, name: string): Answer {
  const marked = blocks.map(({ round }) => round);
  const gifts = gift_rounds.length > 0 ? [questions.gifts(gift_rounds)] : [];
  const [telling] = [...blocks].sort(
    (a, b) => Number(b.sacrifice) - Number(a.sacrifice) || b.points - a.points,
  );
  if (!telling) return { sentences: [questions.noBlocks(name), ...gifts], marked };
  const cost = telling.chance_cost > 0 ? questions.costChance : questions.costPoints;
  const why = (telling.sacrifice ? cost : questions.handy)(name, telling);
  return { sentences: [questions.blocks(name, marked), why, ...gifts], marked };
}

function change({ change }: DebriefSeat, name: string): Answer {
  if (!change) return { sentences: [questions.noChange(name)], marked: [] };
  const why = change.forced ? questions.forced : questions.unforced;
  return { sentences: [questions.change(name, change), why], marked: [change.round] };
}

export const ANSWERS = { strategy, denial, change };
