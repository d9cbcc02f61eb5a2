import { Eye, Tv } from "lucide-preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../connection/memory";
import { send } from "../connection/room";
import { go } from "../route";
import { common } from "../text/en/common";
import { invite, joining as t } from "../text/en/room";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { Screen } from "../ui/Screen";
import { Sheet } from "../ui/Sheet";
import { Player } from "./Player";
import { people, useView } from "./view";

export const NAME_LENGTH = 24;

export function Joining({ onWatch }: { onWatch(): void }) {
  const view = useView();
  const { room, you, name } = view;
  const [choosing, setChoosing] = useState(false);
  const join = (typed: string) => {
    remember("name", typed.trim());
    return send({ type: "join", name: typed });
  };
  const ask = (player: number | null) => {
    setChoosing(false);
    send({ type: "ask-for-seat", player });
  };
  const seats = room.members.filter((member) => member.device !== null || !member.online);
  return (
    <Screen class="waiting" title={t.title} hint={t.hint(people(view).map((m) => m.name))}>
      {you.asks_for === null ? (
        <Entry
          tall
          label={t.name}
          action={t.join}
          initial={recall("name")}
          maxLength={NAME_LENGTH}
          capitals="words"
          onEnter={join}
        />
      ) : (
        <div class="panel stack centre">
          <p>{t.asked(name(you.asks_for))}</p>
          <Button onClick={() => ask(null)}>{common.cancel}</Button>
        </div>
      )}
      <div class="row centre">
        <Button kind="quiet" icon={Eye} onClick={onWatch}>
          {t.watch}
        </Button>
        {!view.owner && (
          <Button kind="quiet" icon={Tv} onClick={() => go(room.code, "tv")}>
            {invite.thisIsTv}
          </Button>
        )}
        {seats.length > 0 && (
          <Button kind="quiet" onClick={() => setChoosing(true)}>
            {t.returning}
          </Button>
        )}
      </div>
      {choosing && (
        <Sheet title={t.whichSeat} onClose={() => setChoosing(false)}>
          {seats.map(({ id }) => (
            <Button key={id} onClick={() => ask(id)}>
              <Player id={id} />
            </Button>
          ))}
        </Sheet>
      )}
    </Screen>
  );
}
