import { useState } from "preact/hooks";
import { send } from "../connection/room";
import { language } from "../language/format";
import { joining as t } from "../text/room";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { type CurrentView, useView } from "./view";

export const NAME_LENGTH = 24;

/** The seats that a person could come back to, or take over. */
export const otherSeats = ({ room, you }: CurrentView) =>
  room.members.filter((m) => (m.device !== null || !m.online) && !you.seats.includes(m.id));

/** The owner has nobody to ask. */
export const askForSeat = ({ owner, you }: CurrentView, player: number) =>
  send(
    owner ? { type: "hand-seat", player, device: you.device } : { type: "ask-for-seat", player },
  );

const look = (name: string) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

interface Props {
  label: string;
  action: string;
  initial?: string;
  tall?: boolean;
  onTyped?(name: string): void;
}

/** Takes a new seat or offers the one with that name, whose phone may be dead but not yet missed. */
export function NameEntry({ onTyped, ...entry }: Props) {
  const view = useView();
  const [offer, setOffer] = useState<{ player: number; name: string } | null>(null);
  const close = () => setOffer(null);
  const join = (name: string) => send({ type: "join", name, language });
  function enter(name: string) {
    onTyped?.(name.trim());
    const seat = otherSeats(view).find((m) => look(m.name) === look(name));
    if (!seat) return join(name);
    setOffer({ player: seat.id, name });
    return false;
  }
  return (
    <>
      <Entry {...entry} maxLength={NAME_LENGTH} capitals="words" onEnter={enter} />
      {offer && (
        <Sheet title={t.sameName(view.name(offer.player))} onClose={close}>
          <Button kind="primary" onClick={() => askForSeat(view, offer.player).then(close)}>
            {t.thatIsMe}
          </Button>
          {view.you.may.includes("join") && (
            <Button onClick={() => join(offer.name).then(close)}>{t.someoneElse}</Button>
          )}
        </Sheet>
      )}
    </>
  );
}
