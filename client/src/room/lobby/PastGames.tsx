import { DebriefButton } from "../../games/pick-and-pass/DebriefButton";
import { GalleryButton } from "../../games/pick-n-choose/gallery";
import type { PastGame } from "../../generated/wire";
import { common } from "../../text/en/common";
import { lobby as t } from "../../text/en/room";
import { RecordButton } from "../AfterGame";

export function PastGames({ games }: { games: PastGame[] }) {
  if (games.length === 0) return null;
  return (
    <details class="panel">
      <summary>{t.past}</summary>
      <ul class="stack">
        {games.map(({ number, game, tables }) => (
          <li key={number} class="row">
            <b>{t.pastGame(number, common.games[game])}</b>
            {game === "pick-n-choose" && <GalleryButton game={number} />}
            {game === "pick-and-pass" &&
              tables.map((table) => (
                <DebriefButton
                  key={table}
                  kind="quiet"
                  game={number}
                  table={table}
                  numbered={tables.length > 1}
                />
              ))}
            {tables.map((table) => (
              <RecordButton key={table} game={number} table={table} numbered={tables.length > 1} />
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}
