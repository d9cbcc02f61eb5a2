import { CirclePause, Play } from "lucide-preact";
import { gameTime, send } from "../connection/room";
import { room as t } from "../text/en/room";
import { Button } from "../ui/Button";
import { clockFace } from "../ui/SandTimer";
import { Screen } from "../ui/Screen";
import { useView } from "./view";

/** It replaces the game, so that a pause gives nobody extra time with a card or a clue. */
export function Paused({ reason }: { reason: "asked" | "outage" }) {
  const { you, table } = useView();
  const phase = table?.type === "party-view" ? table.phase : undefined;
  const dock = you.may.includes("pause") && (
    <Button kind="primary" icon={Play} onClick={() => send({ type: "resume" })}>
      {t.resume}
    </Button>
  );
  return (
    <Screen
      class="waiting"
      top={<CirclePause class="emblem" />}
      title={t.paused[reason]}
      hint={dock ? t.pausedHint : `${t.pausedHint} ${t.pausedWait}`}
      dock={dock}
    >
      {phase?.type === "performing" && (
        <p class="paused-clock display" role="timer">
          {clockFace(Math.max(0, Math.ceil((phase.ends - gameTime()) / 1000)))}
        </p>
      )}
    </Screen>
  );
}
