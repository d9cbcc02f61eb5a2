import { CirclePause, Play } from "lucide-preact";
import { send } from "../connection/room";
import { room as t } from "../text/room";
import { Button } from "../ui/Button";
import { Screen } from "../ui/Screen";
import { screensOf } from "./gameList";
import { useView } from "./view";

/** It replaces the game, so that a pause gives nobody extra time with a card or a clue. */
export function Paused({ reason }: { reason: "asked" | "outage" }) {
  const view = useView();
  const { WhilePaused, whoResumes = t.pausedWait } = screensOf(view);
  const dock = view.you.may.includes("pause") && (
    <Button kind="primary" icon={Play} onClick={() => send({ type: "resume" })}>
      {t.resume}
    </Button>
  );
  return (
    <Screen
      class="waiting"
      top={<CirclePause class="emblem" />}
      title={t.paused[reason]}
      hint={dock ? t.pausedHint : `${t.pausedHint} ${whoResumes}`}
      dock={dock}
    >
      {WhilePaused && <WhilePaused game={view.table as never} />}
    </Screen>
  );
}
