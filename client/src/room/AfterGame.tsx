import { ClipboardList, Download, RotateCcw } from "lucide-preact";
import { download } from "../connection/api";
import { send } from "../connection/room";
import { lobby as t } from "../text/room";
import { Button } from "../ui/Button";
import { usePlace } from "./place";
import { ownerName, useView } from "./view";

/** The dock of a finished game: the owner's rematch, or a word on who is choosing. */
export function AfterGame() {
  const view = useView();
  const { match, lobby } = view.room;
  if (!match || !lobby) return null;
  if (!view.owner) return <p class="muted centre">{t.waitingForRematch(ownerName(view))}</p>;
  const forClass = view.room.settings.classroom || match.tables > 1;
  return (
    <div class="row centre">
      {forClass && <ReportLink game={match.number} />}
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
  const { code, path: place } = usePlace();
  const path = `${place}/games/${game}/tables/${table}/record`;
  const file = `picknight-${code}-game-${game}${numbered ? `-table-${table + 1}` : ""}.json`;
  return (
    <Button kind="quiet" icon={Download} onClick={() => download(path, file)}>
      {numbered ? t.tableRecord(table + 1) : t.record}
    </Button>
  );
}

/** For the owner alone, and never on the TV. From a room it opens a tab, so the room stays open. */
export function ReportLink({ game }: { game: number }) {
  const { path, owner, tv } = usePlace();
  if (!owner || tv) return null;
  const target = path.startsWith("rooms/") ? "_blank" : undefined;
  return (
    <a class="button" href={`#report/${path}/${game}`} target={target} rel="noopener">
      <ClipboardList /> {t.report}
    </a>
  );
}
