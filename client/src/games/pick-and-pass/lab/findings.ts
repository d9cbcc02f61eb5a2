/** A report as rows to plot and sentences to read. Each function takes the series in order. */
import type { LabFindings } from "../../../generated/wire";
import { results as t } from "../text/lab";
import type { Row } from "./plots";

export type Series = [LabFindings] | [LabFindings, LabFindings];

const MOST_COLUMNS = 16;

type Interval = [number, number];

const overlap = (one: Interval, other: Interval) => one[0] <= other[1] && other[0] <= one[1];

const beside = (ours: string, theirs: number | undefined, say: (value: number) => string) =>
  theirs === undefined ? ours : `${ours} ${say(theirs)}`;

export function wins(series: Series) {
  const [ours, other] = series;
  const rows = ours.bots.map(({ bot, seats }) => ({
    label: t.botIn(bot, seats.length),
    measures: series
      .flatMap(({ bots }) => bots.filter((each) => each.bot === bot))
      .map(({ win_share, interval }) => ({ value: win_share, interval })),
  }));
  const best = ours.bots.reduce((one, next) => (next.win_share > one.win_share ? next : one));
  const close = ours.bots.filter(({ interval }) => overlap(interval, best.interval));
  const before = other?.bots.find(({ bot }) => bot === best.bot)?.win_share;
  if (ours.bots.length === 1) return { rows, says: t.winsAlike };
  if (close.length > 1) return { rows, says: t.winsClose(close.map(({ bot }) => bot)) };
  return { rows, says: beside(t.winsBest(best.bot, best.win_share), before, t.otherWins) };
}

/** Neighbouring scores share a column when there are too many for one each. */
export function scores(series: Series) {
  const [ours, other] = series;
  const points = series.flatMap((each) => each.scores.map((score) => score.points));
  const lowest = Math.min(...points);
  const span = Math.max(...points) - lowest + 1;
  const width = Math.ceil(span / MOST_COLUMNS);
  const rows = Array.from({ length: Math.ceil(span / width) }, (_, column): Row => {
    const from = lowest + column * width;
    return {
      label: width > 1 ? `${from}–${from + width - 1}` : String(from),
      measures: series.map((each) => ({
        value: each.scores
          .filter((score) => score.points >= from && score.points < from + width)
          .reduce((sum, score) => sum + score.share, 0),
      })),
    };
  });
  const [low, high] = [ours.scores[0]?.points ?? 0, ours.scores.at(-1)?.points ?? 0];
  const mean = beside(t.meanScore(ours.mean_score), other?.mean_score, t.otherMean);
  return { rows, says: `${mean} ${t.scoreRange(low, high)}` };
}

export function sharedWins(series: Series) {
  const measures = series.map((each) => ({ value: each.shared_wins }));
  const says = beside(t.sharedSay(series[0].shared_wins), series[1]?.shared_wins, t.otherShared);
  return { rows: [{ label: t.sharedRow, measures }], says };
}

export function firstPicks(series: Series) {
  const numbers = Math.max(...series.map((each) => each.first_picks.length));
  const rows = Array.from({ length: numbers }, (_, at) => ({
    label: String(at + 1),
    measures: series.map((each) => ({ value: each.first_picks[at]?.rate ?? 0 })),
  }));
  const picks = series[0].first_picks;
  const high = Math.max(...picks.map(({ rate }) => rate));
  const low = Math.min(...picks.map(({ rate }) => rate));
  // A number stands out only by more than chance would give, and by a point at least.
  const offered = Math.max(1, Math.min(...picks.map((pick) => pick.offered)));
  const noise = Math.max(0.01, 4 * Math.sqrt(high / offered));
  const most = picks.filter(({ rate }) => high - rate <= noise).map(({ number }) => number);
  return { rows, says: most.length === picks.length ? t.picksEven : t.picksSay(most, high, low) };
}

/** The interval of the edge, which unlike a win share can be compared between table sizes. */
const edges = ({ skill, fair_share: fair }: LabFindings) =>
  skill.interval.map((share) => (share - fair) / (1 - fair)) as Interval;

export function skill(series: Series) {
  const [ours, other] = series;
  const measures = series.map((each) => ({ value: Math.max(0, each.skill.edge) }));
  const says = [t.skillSay(ours.skill.win_share, ours.fair_share)];
  if (other && overlap(edges(ours), edges(other))) says.push(t.skillSame);
  else if (other) says.push(ours.skill.edge > other.skill.edge ? t.skillMore : t.skillLess);
  return { rows: [{ label: t.skillRow, measures }], says: says.join(" ") };
}
