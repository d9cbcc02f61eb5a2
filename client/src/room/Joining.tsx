import { Eye, Tv } from "lucide-preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../connection/memory";
import { go } from "../route";
import { invite, joining as t } from "../text/room";
import { Button } from "../ui/Button";
import { Screen } from "../ui/Screen";
import { Sheet } from "../ui/Sheet";
import { Claim } from "./Claim";
import { askForSeat, NameEntry, otherSeats } from "./NameEntry";
import { Player } from "./Player";
import { people, useView } from "./view";

export function Joining({ onWatch }: { onWatch(): void }) {
  const view = useView();
  const { room, you } = view;
  const [choosing, setChoosing] = useState(false);
  const ask = (player: number) => {
    setChoosing(false);
    askForSeat(view, player);
  };
  if (you.asks_for !== null) {
    return <Screen class="waiting" title={t.askedTitle} hint={t.askedHint} />;
  }
  const seats = otherSeats(view);
  return (
    <Screen class="waiting" title={t.title} hint={t.hint(people(view).map((m) => m.name))}>
      <NameEntry
        tall
        label={t.name}
        action={t.join}
        initial={recall("name")}
        onTyped={(name) => remember("name", name)}
      />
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
        <Claim />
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
