import { Hourglass, NotebookPen, Pause, Play, RotateCcw } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { SandTimer } from "../../../ui/SandTimer";
import { Screen } from "../../../ui/Screen";
import { sound } from "../../../ui/sound";
import { companion as t } from "../text/companion";
import { FULL, millisLeft, type Saved, type ToolProps, TURN_MILLIS } from "./saved";

const standstill = () => 0;

export function Sand({ timer }: Pick<Saved, "timer">) {
  const [ends, now] = "ends" in timer ? [timer.ends, Date.now] : [timer.left, standstill];
  return (
    <div class={`companion-sand ${"left" in timer ? "still" : ""}`}>
      <SandTimer began={ends - TURN_MILLIS} ends={ends} now={now} />
    </div>
  );
}

function stage({ saved: { timer }, change }: ToolProps) {
  if ("ends" in timer) {
    const act = () => change({ timer: { left: millisLeft(timer, Date.now()) } });
    return { title: t.running, hint: t.runningHint, action: t.pause, icon: Pause, act };
  }
  if (timer.left === 0) {
    const act = () => change({ tool: "pad" });
    return { title: t.timeUp, hint: t.timeUpHint, action: t.score, icon: NotebookPen, act };
  }
  const act = () => {
    sound("start");
    change({ timer: { ends: Date.now() + timer.left } });
  };
  return timer.left < TURN_MILLIS
    ? { title: t.paused, hint: t.pausedHint, action: t.resume, icon: Play, act }
    : { title: t.timerTitle, hint: t.timerHint, action: t.start, icon: Hourglass, act };
}

export function Timer({ saved, change }: ToolProps) {
  const { title, hint, action, icon, act } = stage({ saved, change });
  const full = "left" in saved.timer && saved.timer.left === TURN_MILLIS;
  const dock = (
    <>
      <Button icon={RotateCcw} disabled={full} onClick={() => change({ timer: FULL })}>
        {t.reset}
      </Button>
      <Button kind="primary" icon={icon} onClick={act}>
        {action}
      </Button>
    </>
  );
  return (
    <Screen class="companion-timer" title={title} hint={hint} dock={dock}>
      <Sand timer={saved.timer} />
    </Screen>
  );
}
