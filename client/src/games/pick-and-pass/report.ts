/** The draft's part of the class report: see `Reporter`. */
import type { DraftReport, GameReport } from "../../generated/wire";
import type { ReportSheet } from "../../nights/reporter";
import { cards } from "./text/draft";
import { report as t } from "./text/report";

export function sheets({ result, tables }: GameReport): ReportSheet[] {
  const pupils = result.tables
    .flatMap(({ table, ended_early }, place) =>
      (tables[place] as DraftReport).pupils.map((pupil) => ({ ...pupil, table, ended_early })),
    )
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return [
    {
      title: t.pupils,
      note: t.pupilsNote,
      header: [t.pupil, t.table, t.gifts, t.blocks, t.automatic],
      rows: pupils.map(({ name, table, ended_early, passes, automatic }) => [
        name,
        table + 1,
        ...["gift", "block"].map((kind) =>
          ended_early ? "" : passes.filter((pass) => pass.kind === kind).length,
        ),
        automatic,
      ]),
    },
    {
      title: t.passes,
      note: t.passesNote,
      header: [t.pupil, t.round, t.kind, t.card, t.neighbour, t.points],
      rows: pupils.flatMap(({ name, passes }) =>
        passes.map(({ round, kind, card, neighbour, points }) => [
          name,
          round,
          t.kinds[kind],
          cards.name(card),
          neighbour,
          Math.round(points * 10) / 10,
        ]),
      ),
    },
  ];
}
