import { KeyRound, Projector } from "lucide-preact";
import { joinUrl } from "../../connection/room";
import { go } from "../../route";
import { common } from "../../text/common";
import { classroom as t } from "../../text/room";
import { Button } from "../../ui/Button";
import { ShareLink } from "../../ui/ShareLink";
import { useView } from "../view";

/** What a teacher needs before the lesson: the projector's link, and their own way back. */
export function ClassLinks() {
  const { code } = useView().room;
  return (
    <section class="panel stack">
      <a class="button" href={`#${code}/tv`} target="_blank" rel="noopener">
        <Projector /> {t.openProjector}
      </a>
      <details>
        <summary>{t.elsewhere}</summary>
        <div class="stack">
          <ShareLink label={t.projectorLink} url={`${joinUrl.value}/tv`} />
          <p class="muted small">{t.wayBack}</p>
          <Button icon={KeyRound} onClick={() => go("device")}>
            {common.privateLink}
          </Button>
        </div>
      </details>
    </section>
  );
}
