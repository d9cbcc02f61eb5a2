import { send } from "../connection/room";
import { common } from "../text/common";
import { room, joining as t } from "../text/room";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import { toast } from "../ui/notices";
import { useView } from "./view";

/** Matters of seats and controls that need an answer whatever else is on screen. */
export function Banners() {
  const { you, name, member, owner, room: view } = useView();
  useChange(owner, () => owner && (view.match || you.seats.length === 0) && toast(room.nowOwner));
  useMovedSeats();
  const withdraw = () => send({ type: "ask-for-seat", player: null });
  const hasBot = (seat: number) => !view.match?.over && member(seat)?.bot;
  const outOfPlay = view.match ? you.seats.filter((s) => hasBot(s) || member(s)?.sitting_out) : [];
  return (
    <div role="status">
      {you.asks_for !== null && (
        <div class="banner row">
          <span class="grow">{t.asked(name(you.asks_for))}</span>
          <Button onClick={withdraw}>{common.cancel}</Button>
        </div>
      )}
      {you.refused_seat !== null && (
        <div class="banner row">
          <span class="grow">{t.refused}</span>
          <Button onClick={withdraw}>{common.close}</Button>
        </div>
      )}
      {outOfPlay.map((player) => (
        <div key={player} class="banner row">
          <span class="grow">{(hasBot(player) ? t.standIn : t.sittingOut)(name(player))}</span>
          <Button onClick={() => send({ type: "sit-out", player, out: false })}>
            {hasBot(player) ? t.takeBack : t.comeBack}
          </Button>
        </div>
      ))}
    </div>
  );
}

/** A seat's secrets go with it, so every screen says when one moves. */
function useMovedSeats() {
  const { room, you } = useView();
  useChange(room.members, (now, before) => {
    const moved = now.find(
      ({ id, device }) => device !== null && before.some((m) => m.id === id && m.device !== device),
    );
    if (moved) toast((moved.device === you.device ? t.movedHere : t.moved)(moved.name));
  });
}
