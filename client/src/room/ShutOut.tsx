import { report, request } from "../connection/api";
import { recall } from "../connection/memory";
import type { Reason } from "../generated/wire";
import { go } from "../route";
import { explain } from "../text/refusals";
import { joining, room as t } from "../text/room";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { Page, Screen } from "../ui/Screen";
import { NAME_LENGTH } from "./NameEntry";

interface Props {
  code: string;
  tv: boolean;
  reason: Reason;
  /** This page was let in to ask for a seat, and has been sent out again without one. */
  asked: boolean;
  onRetry(asked: boolean): void;
}

/** Why this device is not in the room. At a locked one it can still ask for a seat that it had. */
export function ShutOut({ code, tv, reason, asked, onRetry }: Props) {
  const ask = (name: string) =>
    request(`rooms/${code}/seat-requests`, { body: { name } })
      .then(() => onRetry(true), report)
      .then(() => false);
  const dock = (
    <>
      <Button kind="primary" onClick={() => (tv ? go("tv") : go())}>
        {t.home}
      </Button>
      <Button onClick={() => onRetry(false)}>{t.tryAgain}</Button>
    </>
  );
  const hint = asked ? joining.notLetIn : explain(reason);
  return (
    <Page>
      <Screen class="waiting" title={t.shutOut} hint={hint} dock={dock}>
        {reason.code === "locked" && !tv && !asked && (
          <section class="panel stack">
            <h2>{joining.wereYouPlaying}</h2>
            <Entry
              label={joining.name}
              action={joining.ask}
              initial={recall("name")}
              maxLength={NAME_LENGTH}
              capitals="words"
              onEnter={ask}
            />
          </section>
        )}
      </Screen>
    </Page>
  );
}
