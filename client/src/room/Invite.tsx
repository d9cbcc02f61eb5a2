import "./invite.css";
import { CircleHelp, Tv, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { joinUrl } from "../connection/room";
import type { Invitation } from "../generated/wire";
import { around } from "../language/format";
import { common } from "../text/common";
import { invite as t } from "../text/room";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { LinkButtons, ShareLink } from "../ui/ShareLink";
import { Sheet } from "../ui/Sheet";
import { newFarUrl, useInvitation } from "./invitation";
import { people, useView } from "./view";

const JoinHelp = lazy(async () => (await import("./JoinHelp")).JoinHelp);

const HELP_AFTER = 60_000;

export const bareAddress = (url: string) => url.replace(/^http:\/\/|\/?#.*$/g, "");

/** For the lobby. */
export function Invite() {
  const view = useView();
  const invitation = useInvitation(view.room.code);
  const alone = people(view).every(({ device }) => device === view.you.device);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), HELP_AFTER);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="invites stack">
      <QrCode />
      {invitation?.sharing && <FarAway url={invitation.far_url} />}
      {invitation?.local && <Help invitation={invitation} offered={alone && waited} />}
    </div>
  );
}

export function InviteSheet({ onClose }: { onClose(): void }) {
  const { room, tv } = useView();
  const invitation = useInvitation(room.code);
  return (
    <Sheet title={t.title} onClose={onClose}>
      <QrCode />
      {invitation?.sharing ? (
        <FarAway url={invitation.far_url} />
      ) : (
        <ShareLink label={t.link} url={joinUrl.value} />
      )}
      {!tv && (
        <>
          <a class="button" href={`#${room.code}/tv`} target="_blank" rel="noopener">
            <Tv /> {t.tv}
          </a>
          <p class="muted small">{t.tvHint(`${bareAddress(joinUrl.value)}/tv`)}</p>
        </>
      )}
      {invitation?.local && <Help invitation={invitation} offered />}
    </Sheet>
  );
}

/** During a game no link is on show, so the owner has to be told. */
export function NewLinkBanner() {
  const { owner, room } = useView();
  const url = newFarUrl.value;
  if (!owner || !room.match || !url?.endsWith(`#${room.code}`)) return null;
  const close = () => {
    newFarUrl.value = null;
  };
  return (
    <div class="banner row" role="status">
      <span class="grow">{t.farChanged}</span>
      <LinkButtons url={url} />
      <Button icon={X} label={common.close} onClick={close} />
    </div>
  );
}

function QrCode() {
  const { room } = useView();
  const url = joinUrl.value;
  return (
    <section class="invite" aria-label={t.title}>
      {/* The server ignores the query, which makes the browser ask again for a new address. */}
      <img src={`qr/${room.code}.svg?${encodeURIComponent(url)}`} alt={t.qr(url)} />
      <div>
        <h2>{t.scan}</h2>
        <p>{around(t.orOpen, <b>{bareAddress(url)}</b>)}</p>
        <p class="invite-code display">{room.code}</p>
      </div>
    </section>
  );
}

function FarAway({ url }: { url: string | null }) {
  return (
    <section class="far-away panel stack">
      <h2>{t.far}</h2>
      {url ? <ShareLink label={t.farLink} url={url} /> : <p role="status">{t.farDown}</p>}
      <p class="muted small">{t.cloudflare}</p>
    </section>
  );
}

/** Once it is open it stays so, even if someone arrives. */
function Help({ invitation, offered }: { invitation: Invitation; offered: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {offered && (
        <Button icon={CircleHelp} onClick={() => setOpen(true)}>
          {t.help}
        </Button>
      )}
      {open && (
        <Sheet title={t.help} onClose={() => setOpen(false)}>
          <JoinHelp invitation={invitation} />
        </Sheet>
      )}
    </>
  );
}
