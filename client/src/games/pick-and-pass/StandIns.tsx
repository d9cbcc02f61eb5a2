import { Bot } from "lucide-preact";
import { send } from "../../connection/room";
import { useView } from "../../room/view";
import { Button } from "../../ui/Button";
import { draft as t } from "./text/draft";

/** For the owner: one tap gives a bot the seat of any of these players whose phone is away. */
export function StandIns({ players }: { players: number[] }) {
  const { owner, room } = useView();
  const away = room.members.filter((m) => players.includes(m.id) && !m.online && !m.bot);
  if (!owner || away.length === 0) return null;
  return (
    <ul class="stand-ins row">
      {away.map(({ id, name }) => (
        <li key={id} class="note row">
          <span class="grow">{t.away(name)}</span>
          <Button
            icon={Bot}
            label={t.toBotFor(name)}
            onClick={() => send({ type: "hand-seat-to-bot", player: id })}
          >
            {t.toBot}
          </Button>
        </li>
      ))}
    </ul>
  );
}
