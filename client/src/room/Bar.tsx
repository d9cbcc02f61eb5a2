import { Menu as MenuIcon, Pause, QrCode, Volume2, VolumeX, WifiOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { joinUrl, send } from "../connection/room";
import { invite, joining, room as t } from "../text/room";
import { Button } from "../ui/Button";
import { lazy, onDemand } from "../ui/lazy";
import { muted, toggleMute } from "../ui/sound";
import { Face } from "./Face";
import { bareAddress, InviteSheet } from "./Invite";
import { playing, useView } from "./view";

const Menu = lazy(async () => (await import("./Menu")).Menu);
const music = onDemand(async () => (await import("../music/MusicSwitch")).MusicSwitch);

export function Bar({ onJoin }: { onJoin?: () => void }) {
  const view = useView();
  const { room, you, tv, name } = view;
  // Here, and not in a banner, so that a phone falling asleep moves nothing under a finger.
  const away = room.match
    ? playing(view)
        .filter((m) => !m.online && !m.bot)
        .map((m) => m.name)
    : [];
  const [open, setOpen] = useState<"menu" | "invite" | null>(null);
  useEffect(() => void (tv && music.fetch()), [tv]);
  // Fetched once the guest is in, so that it opens even while the server is away.
  const seated = you.seats.length > 0;
  useEffect(() => void ((seated || tv) && Menu.prefetch()), [seated, tv]);
  const MusicSwitch = music.loaded.value;
  const close = () => setOpen(null);
  const [request] = you.requests;
  const usual = (
    <>
      <Button kind="quiet" icon={QrCode} onClick={() => setOpen("invite")}>
        <span class="unseen">{invite.title}</span>
        <span class="bar-code">{room.code}</span>
      </Button>
      <span class={`grow bar-who ${away.length > 0 ? "crowded" : ""}`}>
        {you.player !== null && <Face id={you.player} />}
        {tv ? room.match && bareAddress(joinUrl.value) : you.player !== null && name(you.player)}
      </span>
      {away.length > 0 && (
        <button
          type="button"
          class="bar-away"
          aria-label={t.areAway(away)}
          onClick={() => setOpen("menu")}
        >
          <WifiOff />
          <bdi>{away.length > (tv ? 3 : 1) ? away.length : tv ? t.areAway(away) : away[0]}</bdi>
        </button>
      )}
      {onJoin && (
        <Button kind="quiet" onClick={onJoin}>
          {joining.takeSeat}
        </Button>
      )}
      {you.may.includes("pause") && !room.match?.paused && (
        <Button kind="quiet" icon={Pause} label={t.pause} onClick={() => send({ type: "pause" })} />
      )}
      {tv && MusicSwitch && <MusicSwitch />}
      <Button
        kind="quiet"
        icon={muted.value ? VolumeX : Volume2}
        label={tv ? t.muteEffects : t.mute}
        pressed={muted.value}
        onClick={toggleMute}
      />
    </>
  );
  return (
    <>
      <header class="bar">
        {request ? <SeatRequest key={request.device} {...request} /> : usual}
        <Button kind="quiet" icon={MenuIcon} label={t.menu} onClick={() => setOpen("menu")} />
      </header>
      {open === "menu" && <Menu onClose={close} />}
      {open === "invite" && <InviteSheet onClose={close} />}
    </>
  );
}

/** One at a time, and in the bar, so that the owner's game stays where it is. */
function SeatRequest({ device, player }: { device: number; player: number }) {
  const { name } = useView();
  const allow = () => send({ type: "hand-seat", player, device });
  return (
    <>
      <span class="grow bar-request" role="alert">
        {joining.request(name(player))}
      </span>
      <Button kind="quiet" onClick={allow}>
        {joining.allow}
      </Button>
      <Button kind="quiet" onClick={() => send({ type: "deny-seat", device })}>
        {joining.deny}
      </Button>
    </>
  );
}
