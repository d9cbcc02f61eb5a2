import "./report.css";
import { FileSpreadsheet, Printer } from "lucide-preact";
import { api, download } from "../connection/api";
import { useLoaded } from "../connection/loading";
import type { GameReport, GameResult, Workbook } from "../generated/wire";
import { number } from "../language/format";
import { gameOf } from "../room/gameList";
import { common } from "../text/common";
import { localName } from "../text/names";
import { results, report as t } from "../text/nights";
import { Button } from "../ui/Button";
import { Page, Screen } from "../ui/Screen";
import { dayOf } from "./dates";
import type { ReportSheet } from "./reporter";

/** `#report/rooms/CODE/GAME`, or `#report/nights/ID/GAME`. */
export function Report({ address }: { address: string[] }) {
  const [place, id, game] = address.map((part) => part.replace(/\W/g, ""));
  const path = `${place}/${id}/games/${game}`;
  const { value, failure, reload } = useLoaded(async () => {
    const report = await api<GameReport>(`${path}/report`);
    return { report, reporter: await gameOf(report.result.listing.game).report?.() };
  });
  if (!value) {
    return (
      <Page>
        <Screen class="waiting" title={t.title} hint={failure?.message ?? common.loading}>
          {failure && <Button onClick={reload}>{t.again}</Button>}
        </Screen>
      </Page>
    );
  }
  const { report, reporter } = value;
  const { listing } = report.result;
  const sheets = [resultSheet(report.result), ...(reporter?.sheets(report) ?? [])];
  const body: Workbook = {
    sheets: sheets.map(({ title, header, rows }) => ({ title, rows: [header, ...rows] })),
  };
  const save = () => download("spreadsheet", t.file(report.code, listing.number), { body });
  const dock = (
    <div class="row">
      <Button grow icon={FileSpreadsheet} onClick={save}>
        {t.spreadsheet}
      </Button>
      <Button grow kind="primary" icon={Printer} onClick={() => print()}>
        {t.print}
      </Button>
    </div>
  );
  const about = t.about(gameOf(listing.game).box.title, report.code, dayOf(report.started));
  return (
    <Page>
      <Screen class="report wide" title={t.title} hint={about} dock={dock}>
        {reporter?.Action && (
          <div class="row centre report-action">
            <reporter.Action report={report} path={path} />
          </div>
        )}
        {sheets.map((sheet) => (
          <Table key={sheet.title} {...sheet} />
        ))}
      </Screen>
    </Page>
  );
}

function resultSheet({ tables, average }: GameResult): ReportSheet {
  const teams = tables.some(({ sides }) => sides.some(({ team }) => team !== null));
  const rows = tables.flatMap(({ table, sides, ended_early }) =>
    sides.map(({ team, players, score, won }) => [
      teams ? localName(team ?? "") : table + 1,
      players.map(({ name, bot }) => (bot ? t.bot(localName(name)) : name)).join(", "),
      score,
      ended_early ? (won ? t.wonEarly : t.endedEarly) : won ? t.won : "",
    ]),
  );
  const header = [teams ? t.team : t.table, t.players, t.points, t.outcome];
  const note = average === null ? undefined : results.average(average);
  return { title: t.results, note, header, rows };
}

const Table = ({ title, note, header, rows }: ReportSheet) => (
  <section class="stack">
    <h2>{title}</h2>
    {note && <p class="muted">{note}</p>}
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
    <section class="report-table" tabIndex={0} aria-label={title}>
      <table>
        <thead>
          <tr>
            {header.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>
                  <bdi>{typeof cell === "number" ? number(cell) : cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  </section>
);
