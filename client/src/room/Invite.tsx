import { Tv } from "lucide-preact";
import { joinUrl } from "../connection/room";
import { invite as t } from "../text/en/room";
import { ShareLink } from "../ui/ShareLink";
import { Sheet } from "../ui/Sheet";
import { useView } from "./view";

export const bareAddress = (url: string) => url.replace(/^http:\/\/|\/?#.*$/g, "");

export function Invite() {
  const { room } = useView();
  return (
    <section class="invite" aria-label={t.title}>
      <img src={`qr/${room.code}.svg`} alt={t.qr(joinUrl.value)} />
      <div>
        <h2>{t.scan}</h2>
        <p>
          {t.orOpen} <b>{bareAddress(joinUrl.value)}</b> {t.andType}
        </p>
        <p class="invite-code display">{room.code}</p>
      </div>
    </section>
  );
}

export function InviteSheet({ onClose }: { onClose(): void }) {
  const { room, tv } = useView();
  const url = joinUrl.value;
  return (
    <Sheet title={t.title} onClose={onClose}>
      <Invite />
      <ShareLink label={t.link} url={url} />
      {!tv && (
        <>
          <a class="button" href={`#${room.code}/tv`} target="_blank" rel="noopener">
            <Tv /> {t.tv}
          </a>
          <p class="muted small">{t.tvHint}</p>
        </>
      )}
    </Sheet>
  );
}
