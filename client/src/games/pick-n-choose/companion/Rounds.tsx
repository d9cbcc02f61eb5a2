import { signed } from "../../../ui/cheer";
import { companion as t } from "../text/companion";
import type { Tally } from "./pad";

export function Rounds({ names, game }: { names: string[]; game: Tally }) {
  const { sheet, totals, rounds } = game;
  const rows = Array.from({ length: Math.max(rounds, sheet.length) }, (_, round) => sheet[round]);
  return (
    <div class="panel">
      <table class="companion-sheet" aria-label={t.sheet}>
        <thead>
          <tr>
            {[t.round, ...names].map((name, at) => (
              <th key={at} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, round) => (
            <tr key={round}>
              <th scope="row">{round < rounds ? round + 1 : t.tie}</th>
              {names.map((_, side) => {
                const points = row?.[side] ?? null;
                return <td key={side}>{points !== null && signed(points)}</td>;
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.total}</th>
            {totals.map((total, at) => (
              <td key={at}>{signed(total)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
