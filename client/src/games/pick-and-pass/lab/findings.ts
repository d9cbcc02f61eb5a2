/** A report as rows to plot and sentences to read. Each function takes the series in order. */
import type { LabFindings } from "../../../generated/wire";
import { results as t } from "../text/lab";
import type { Row } from "./plots";

export type Series = [LabFindings] | [LabFindings, LabFindings];

const MOST_COLUMNS = 16;

type Interval = [number, number];

const overlap = (one: Interval, other: Interval) => one[0] <= other[1] && other[0] <= one[1];

export function wins(series: Series) {
  const [ours, standard] = series;
  const rows = ours.bots.map(({ bot, seats }, at) => ({
    label: t.botIn(bot, seats.length),
    measures: series
      .flatMap(({ bots }) => bots[at] ?? [])
      .map(({ win_share, interval }) => ({ share: win_share, interval })),
  }));
  const best = ours.bots.reduce((one, other) => (other.win_share > one.win_share ? other : one));
  const close = ours.bots.filter(({ interval }) => overlap(interval, best.interval));
  const before = standard?.bots.find(({ bot }) => bot === best.bot)?.win_share ?? null;
  if (ours.bots.length === 1) return { rows, says: t.winsAlike };
  if (close.length > 1) return { rows, says: t.winsClose(close.map(({ bot }) => bot)) };
  return { rows, says: t.winsBest(best.bot, best.win_share, before) };
}

/** Neighbouring scores share a column when there are too many for one each. */
export function scores(series: Series) {
  const [ours, standard] = series;
  const points = series.flatMap((each) => each.scores.map((score) => score.points));
  const lowest = Math.min(...points);
  const span = Math.max(...points) - lowest + 1;
  const width = Math.ceil(span / MOST_COLUMNS);
  const rows = Array.from({ length: Math.ceil(span / width) }, (_, column): Row => {
    const from = lowest + column * width;
    return {
      label: width > 1 ? `${from}–${from + width - 1}` : String(from),
      measures: series.map((each) => ({
        share: each.scores
          .filter((score) => score.points >= from && score.points < from + width)
          .reduce((sum, score) => sum + score.share, 0),
      })),
    };
  });
  const [low, high] = [ours.scores[0]?.points ?? 0, ours.scores.at(-1)?.points ?? 0];
  return { rows, says: t.scoresSay(ours.mean_score, low, high, standard?.mean_score ?? null) };
}

export function sharedWins(series: Series) {
  const measures = series.map((each) => ({ share: each.shared_wins }));
  const says = t.sharedSay(series[0].shared_wins, series[1]?.shared_wins ?? null);
  return { rows: [{ label: t.sharedRow, measures }], says };
}

export function firstPicks(series: Series) {
  const numbers = Math.max(...series.map((each) => each.first_picks.length));
  const rows = Array.from({ length: numbers }, (_, at) => ({
    label: String(at + 1),
    measures: series.map((each) => ({ share: each.first_picks[at]?.rate ?? 0 })),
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

export function skill(series: Series) {
  const [ours, standard] = series;
  const measures = series.map((each) => ({ share: Math.max(0, each.skill.edge) }));
  const says = [t.skillSay(ours.skill.win_share, ours.fair_share)];
  if (standard && overlap(ours.skill.interval, standard.skill.interval)) says.push(t.skillSame);
  else if (standard) says.push(ours.skill.edge > standard.skill.edge ? t.skillMore : t.skillLess);
  return { rows: [{ label: t.skillRow, measures }], says: says.join(" ") };
}
