/** What is said about calls away from the card itself. */
import { useEffect, useRef } from "preact/hooks";
import { useInvitation } from "../../../room/invitation";
import { change } from "../../../room/lobby/change";
import { useView } from "../../../room/view";
import { Button } from "../../../ui/Button";
import { Toggle } from "../../../ui/fields";
import { calls as t } from "../text/calls";
import { withdrawConsent } from "./consent";
import { MEDIA } from "./signalling";

export function Warning() {
  const { code, settings } = useView().room;
  const { activities } = settings.style;
  const shared = useInvitation(code)?.far_url;
  const others = activities.filter((activity) => !(activity in MEDIA));
  const note = useRef<HTMLDivElement>(null);
  // On a phone it would appear behind the Start button.
  useEffect(() => {
    note.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={note} class="note stack" role="status">
      <p>{t.lobby.warning}</p>
      <p>{shared ? t.lobby.useFarLink : t.lobby.share}</p>
      <Button onClick={() => change({ calls: false })}>{t.ownCall}</Button>
      {others.length > 0 && (
        <Button onClick={() => change({ activities: others })}>{t.lobby.switchOff}</Button>
      )}
    </div>
  );
}

export const Withdrawal = () => (
  <Toggle on label={t.remembered} hint={t.rememberedHint} onChange={withdrawConsent} />
);
