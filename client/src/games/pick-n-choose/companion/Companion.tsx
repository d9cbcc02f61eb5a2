import "./companion.css";
import { Hourglass, LoaderPinwheel, NotebookPen, Volume2, VolumeX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useStayAwake } from "../../../room/stayAwake";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/fields";
import { announce } from "../../../ui/notices";
import { Page } from "../../../ui/Screen";
import { muted, sound, toggleMute } from "../../../ui/sound";
import { companion as t } from "../text/companion";
import { ScorePad } from "./ScorePad";
import { Spinner } from "./Spinner";
import { keepSaved, millisLeft, recallSaved, type Saved, TOOLS } from "./saved";
import { Timer } from "./Timer";

const ICONS = { wheel: LoaderPinwheel, timer: Hourglass, pad: NotebookPen };
const SCREENS = { wheel: Spinner, timer: Timer, pad: ScorePad };
const OPTIONS = TOOLS.map((value) => ({ value, label: t[value], icon: ICONS[value] }));

/** The sand timer, the Wheel and the score pad, for a table that plays with paper cards. */
export function Companion() {
  const [saved, setKit] = useState(recallSaved);
  const change = (changes: Partial<Saved>) =>
    setKit((before) => {
      const after = { ...before, ...changes };
      keepSaved(after);
      return after;
    });
  useStayAwake();

  // Here, so that the end is heard whichever tool is showing.
  useEffect(() => {
    if ("left" in saved.timer) return;
    const watch = setInterval(() => {
      if (millisLeft(saved.timer, Date.now()) > 0) return;
      clearInterval(watch);
      change({ timer: { left: 0 } });
      announce(t.timeUp);
      sound("time");
      sound("time", 0.9);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 100, 300]);
    }, 100);
    return () => clearInterval(watch);
  }, [saved.timer]);

  const Tool = SCREENS[saved.tool];
  return (
    <Page>
      <nav class="companion-tools">
        <Choice
          label={t.tools}
          options={OPTIONS}
          value={saved.tool}
          onChange={(tool) => change({ tool })}
        />
        <Button
          kind="quiet"
          icon={muted.value ? VolumeX : Volume2}
          label={muted.value ? t.unmute : t.mute}
          onClick={toggleMute}
        />
      </nav>
      <Tool saved={saved} change={change} />
    </Page>
  );
}
