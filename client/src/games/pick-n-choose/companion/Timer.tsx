import { Hourglass, NotebookPen, Pause, Play, RotateCcw } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { SandTimer } from "../../../ui/SandTimer";
import { Screen } from "../../../ui/Screen";
import { sound } from "../../../ui/sound";
import { TimeField } from "../lobby/RuleFields";
import { companion as t } from "../text/companion";
import { house } from "../text/house";
import { millisLeft, type Saved, type ToolProps } from "./saved";

const standstill = () => 0;

export function Sand({ saved }: { saved: Saved }) {
  const { timer, turn_time } = saved;
  if (turn_time === null) return null;
  const running = timer && "ends" in timer;
  const [ends, now] = running ? [timer.ends, Date.now] : [millisLeft(saved, 0), standstill];
  return (
    <div class={`companion-sand ${running ? "" : "still"}`}>
      <SandTimer began={ends - turn_time} ends={ends} now={now} />
    </div>
  );
}

function stage({ saved, change, open }: ToolProps) {
  const { timer } = saved;
  const score = { action: t.score, icon: NotebookPen, act: () => open("pad") };
  if (saved.turn_time === null) return { title: house.noTimer, hint: t.untimedHint, ...score };
  if (timer && "ends" in timer) {
    const act = () => change({ timer: { left: millisLeft(saved, Date.now()) } });
    return { title: t.running, hint: t.runningHint, action: t.pause, icon: Pause, act };
  }
  if (timer?.left === 0) return { title: t.timeUp, hint: t.timeUpHint, ...score };
  const act = () => {
    sound("start");
    change({ timer: { ends: Date.now() + millisLeft(saved, 0) } });
  };
  return timer
    ? { title: t.paused, hint: t.pausedHint, action: t.resume, icon: Play, act }
    : { title: t.timerTitle, hint: t.timerHint, action: t.start, icon: Hourglass, act };
}

export function Timer(props: ToolProps) {
  const { saved, change } = props;
  const { title, hint, action, icon, act } = stage(props);
  const dock = (
    <>
      {saved.timer ? (
        <Button icon={RotateCcw} onClick={() => change({ timer: null })}>
          {t.reset}
        </Button>
      ) : (
        <TimeField time={saved.turn_time} onChange={(turn_time) => change({ turn_time })} />
      )}
      <Button kind="primary" icon={icon} onClick={act}>
        {action}
      </Button>
    </>
  );
  return (
    <Screen class="companion-timer" title={title} hint={hint} dock={dock}>
      <Sand saved={saved} />
    </Screen>
  );
}
