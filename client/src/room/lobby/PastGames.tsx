import { ListOrdered, Trophy } from "lucide-preact";
import { send } from "../../connection/room";
import type { PastGame } from "../../generated/wire";
import { lobby as t } from "../../text/room";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { gameOf } from "../gameList";
import { openSheet } from "../LastingSheet";
import { useView } from "../view";

const Results = lazy(async () => (await import("../../nights/Results")).FetchedResults);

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
  const title = t.pastGame(number, box.title);
  const showResults = () =>
    openSheet({ title, wide: tables.length > 1, body: <Results game={number} /> });
  return (
    <li class="row">
      <b>{title}</b>
      {owner && room.lobby?.last_result === number && (
        <Button icon={Trophy} onClick={() => send({ type: "return-to-result", game: number })}>
          {t.toResult}
        </Button>
      )}
      <Button kind="quiet" icon={ListOrdered} onClick={showResults}>
        {t.results}
      </Button>
      {Links && tables.every((table) => table === 0) && <Links {...past} table={0} />}
    </li>
  );
}
