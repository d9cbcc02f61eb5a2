import { Trophy } from "lucide-preact";
import { send } from "../../connection/room";
import type { PastGame } from "../../generated/wire";
import { lobby as t } from "../../text/en/room";
import { Button } from "../../ui/Button";
import { RecordButton } from "../AfterGame";
import { gameOf } from "../gameList";
import { useView } from "../view";

export function PastGames({ games }: { games: PastGame[] }) {
  if (games.length === 0) return null;
  return (
    <details class="panel">
      <summary>{t.past}</summary>
      <ul class="stack">
        {games.map((past) => (
          <Entry key={past.number} {...past} />
        ))}
      </ul>
    </details>
  );
}

function Entry(past: PastGame) {
  const { number, tables } = past;
  const { room, owner } = useView();
  const { box, screens } = gameOf(past.game);
  const Links = screens.loaded.value?.PastGameLinks;
  return (
    <li class="row">
      <b>{t.pastGame(number, box.title)}</b>
      {owner && room.lobby?.last_result === number && (
        <Button icon={Trophy} onClick={() => send({ type: "return-to-result", game: number })}>
          {t.toResult}
        </Button>
      )}
      {Links && <Links {...past} />}
      {tables.map((table) => (
        <RecordButton key={table} game={number} table={table} numbered={tables.length > 1} />
      ))}
    </li>
  );
}
