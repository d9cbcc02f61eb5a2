import { send } from "../connection/room";
import { room, joining as t } from "../text/en/room";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import { toast } from "../ui/notices";
import { useView } from "./view";

/** Matters of seats and controls that need an answer whatever else is on screen. */
export function Banners() {
  const { you, name, member, owner, room: view } = useView();
  useChange(owner, () => owner && view.match && toast(room.nowOwner));
  const standIns = view.match?.over ? [] : you.seats.filter((seat) => member(seat)?.bot);
  return (
    <div role="status">
      {you.requests.map(({ device, player }) => (
        <div key={device} class="banner row">
          <span class="grow">{t.request(name(player))}</span>
          <Button onClick={() => send({ type: "hand-seat", player, device })}>{t.allow}</Button>
          <Button onClick={() => send({ type: "deny-seat", device })}>{t.deny}</Button>
        </div>
      ))}
      {standIns.map((player) => (
        <div key={player} class="banner row">
          <span class="grow">{t.standIn(name(player))}</span>
          <Button onClick={() => send({ type: "sit-out", player, out: false })}>
            {t.takeBack}
          </Button>
        </div>
      ))}
    </div>
  );
}
