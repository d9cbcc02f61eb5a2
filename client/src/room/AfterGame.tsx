import { Download, RotateCcw } from "lucide-preact";
import { download } from "../connection/api";
import { send } from "../connection/room";
import { lobby as t } from "../text/en/room";
import { Button } from "../ui/Button";
import { ownerName, useView } from "./view";

/** The dock of a finished game: the owner's rematch, or a word on who is choosing. */
export function AfterGame() {
  const view = useView();
  const { match, lobby } = view.room;
  if (!match || !lobby) return null;
  if (!view.owner) return <p class="muted centre">{t.waitingForRematch(ownerName(view))}</p>;
  return (
    <div class="row">
      <Button onClick={() => send({ type: "return-to-lobby", game: match.number })}>
        {t.toLobby}
      </Button>
      <Button
        grow
        kind="primary"
        icon={RotateCcw}
        onClick={() => send({ type: "start", game: lobby.next_game })}
      >
        {t.rematch}
      </Button>
    </div>
  );
}

interface RecordProps {
  game: number;
  table?: number;
  /** Say which table it is, where a game had several. */
  numbered?: boolean;
}

export function RecordButton({ game, table = 0, numbered }: RecordProps) {
  const { code } = useView().room;
  const path = `rooms/${code}/games/${game}/tables/${table}/record`;
  const file = `picknight-${code}-game-${game}${numbered ? `-table-${table + 1}` : ""}.json`;
  return (
    <Button kind="quiet" icon={Download} onClick={() => download(path, file)}>
      {numbered ? t.tableRecord(table + 1) : t.record}
    </Button>
  );
}
