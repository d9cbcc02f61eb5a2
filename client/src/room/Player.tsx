import { Bot, Crown, WifiOff } from "lucide-preact";
import { room as t } from "../text/en/room";
import { useView } from "./view";

/** A player's token and name. With `badges`, also whether they are you, away or the owner. */
export function Player({ id, badges }: { id: number; badges?: boolean }) {
  const { member, name, room, you } = useView();
  const who = member(id);
  const away = who && !who.online && !who.bot;
  return (
    <span class="player">
      {/* The golden angle keeps neighbours' colours far apart. */}
      <span class="token" style={{ "--hue": (id * 137.5) % 360 }} aria-hidden="true">
        {who?.bot ? <Bot /> : [...name(id)][0]?.toUpperCase()}
      </span>
      <bdi>{name(id)}</bdi>
      {who?.bot && <span class="unseen">{t.bot}</span>}
      {badges && room.members.find((m) => m.device === room.owner)?.id === id && (
        <small>
          <Crown />
          <span class="unseen">{t.owner}</span>
        </small>
      )}
      {badges && you.seats.includes(id) && <small>{t.you}</small>}
      {badges && away && (
        <small>
          <WifiOff /> {who.device === null ? t.left : t.away}
        </small>
      )}
    </span>
  );
}
