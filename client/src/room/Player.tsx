import { Crown, DoorOpen, WifiOff } from "lucide-preact";
import { menu, room as t } from "../text/room";
import { Face } from "./Face";
import { useView } from "./view";

interface Props {
  id: number;
  /** Also say whether they are you or the owner, and put being away into words. */
  badges?: boolean;
  /** With a small face and in the surrounding type, for tables and logs. */
  plain?: boolean;
}

/** A person's name, wherever one stands alone. It always shows if they are away or have left. */
export function Player({ id, badges, plain }: Props) {
  const { member, name, room, you, owner } = useView();
  const who = member(id);
  const away = who && !who.online && !who.bot;
  const left = who?.device === null;
  return (
    <span class={`${plain ? "plain-player" : "player"} ${away ? "away" : ""}`}>
      <Face id={id} />
      <bdi>{name(id)}</bdi>
      {who?.bot && <span class="unseen">{t.bot}</span>}
      {badges && room.members.find((m) => m.device === room.owner)?.id === id && (
        <small>
          <Crown />
          <span class="unseen">{t.owner}</span>
        </small>
      )}
      {badges && you.seats.includes(id) && <small class="you">{t.you}</small>}
      {badges && who?.muted && (owner || you.seats.includes(id)) && <small>{menu.muted}</small>}
      {away && (
        <small>
          {left ? <DoorOpen /> : <WifiOff />}{" "}
          <span class={badges ? "" : "unseen"}>{left ? t.left : t.away}</span>
        </small>
      )}
    </span>
  );
}
