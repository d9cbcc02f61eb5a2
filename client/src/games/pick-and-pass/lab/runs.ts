/** The list of runs, which the browser keeps, and the same as a spreadsheet. */
import { remember } from "../../../connection/memory";
import type { BotName, LabFindings } from "../../../generated/wire";
import { plays, spreadsheet as t } from "../text/lab";
import { asPlayed, SETTINGS, type Setting, type Value, type Wish } from "./rules";
import { stored } from "./saved";

/** One variant beside the standard rules, or a sweep: a variant for each value of one setting. */
export interface Run {
  number: number;
  wish: Wish;
  findings: LabFindings[];
  standard: LabFindings | null;
  sweep: { setting: Setting; skipped: { value: Value; reason: string }[] } | null;
}

const FORMAT = 1;
export const MOST_RUNS = 50;
/** Browsers give a site about five million characters, and an open design file needs some. */
const MOST_CHARACTERS = 1_500_000;

/** The latest first. */
export function recallRuns(): Run[] {
  const runs = stored("lab-runs", FORMAT)?.runs;
  return Array.isArray(runs) ? runs.filter((run) => run?.wish && run.findings?.length) : [];
}

function keep(runs: Run[]): Run[] {
  const entry = JSON.stringify({ format: FORMAT, runs });
  if (runs.length > MOST_RUNS || entry.length > MOST_CHARACTERS) return keep(runs.slice(0, -1));
  remember("lab-runs", entry);
  return runs;
}

// Both read the list afresh, since another tab may have changed it.
export function addRun(run: Omit<Run, "number">): Run[] {
  const runs = recallRuns();
  return keep([{ number: (runs[0]?.number ?? 0) + 1, ...run }, ...runs]);
}

export const removeRun = (number: number) =>
  keep(recallRuns().filter((run) => run.number !== number));

export const rulesOf = ({ variant, seats }: LabFindings) => asPlayed(variant, seats.length);

type Cell = string | number | null;

const BOTS = Object.keys(plays) as BotName[];

/** CSV, with a row for each variant played. No cell holds anything that a person typed as text. */
export function asSpreadsheet(runs: Run[]): string {
  const row = (run: Run, found: LabFindings, kind: string): Cell[] => [
    run.number,
    kind,
    ...SETTINGS.map((setting) => rulesOf(found)[setting]),
    found.seats.map(({ bot }) => bot).join(" "),
    found.games,
    found.seed,
    found.skill.edge,
    found.shared_wins,
    found.mean_score,
    found.score_spread,
    ...BOTS.map((bot) => found.bots.find((each) => each.bot === bot)?.win_share ?? null),
  ];
  const rows = [...runs]
    .reverse()
    .flatMap((run) => [
      ...run.findings.map((found) => row(run, found, run.sweep ? t.swept : t.single)),
      ...(run.standard ? [row(run, run.standard, t.standard)] : []),
    ]);
  const header = [t.run, t.kind, ...SETTINGS, ...t.measures, ...BOTS.map(t.winShare)];
  // Excel needs the byte order mark to read UTF-8.
  return `\ufeff${[header, ...rows].map((cells) => `${cells.map(written).join(",")}\r\n`).join("")}`;
}

const written = (cell: Cell) =>
  typeof cell === "number" ? Number(cell.toFixed(4)) : `"${(cell ?? "").replace(/"/g, '""')}"`;
