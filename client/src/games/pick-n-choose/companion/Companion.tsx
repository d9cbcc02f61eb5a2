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
import { type Change, millisLeft, SavedCopy, TOOLS, type Tool } from "./saved";
import { Timer } from "./Timer";

const ICONS = { wheel: LoaderPinwheel, timer: Hourglass, pad: NotebookPen };
const SCREENS = { wheel: Spinner, timer: Timer, pad: ScorePad };

/** The sand timer, the Wheel and the score pad, for a table that plays with paper cards. */
export function Companion() {
  const [copy] = useState(() => new SavedCopy());
  const [saved, setSaved] = useState(copy.saved);
  const [tool, setTool] = useState(saved.tool);
  const change = (change: Change) => setSaved(copy.change(change));
  const open = (tool: Tool) => {
    setTool(tool);
    change({ tool });
  };
  useEffect(() => {
    // A tab that was asleep has missed its storage events.
    const events = ["storage", "visibilitychange", "pageshow"];
    const refresh = () => setSaved(copy.refresh());
    for (const event of events) addEventListener(event, refresh);
    return () => {
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [copy]);
  useStayAwake();

  // Here, so that the end is heard whichever tool is showing.
  useEffect(() => {
    if (!saved.timer || "left" in saved.timer) return;
    const watch = setInterval(() => {
      if (millisLeft(saved, Date.now()) > 0) return;
      clearInterval(watch);
      change((latest) => (millisLeft(latest, Date.now()) > 0 ? {} : { timer: { left: 0 } }));
      announce(t.timeUp);
      sound("time");
      sound("time", 0.9);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 100, 300]);
    }, 100);
    return () => clearInterval(watch);
  }, [saved.timer]);

  const Shown = SCREENS[tool];
  return (
    <Page>
      <nav class="companion-tools">
        <Choice
          label={t.tools}
          options={TOOLS.map((value) => ({ value, label: t[value], icon: ICONS[value] }))}
          value={tool}
          onChange={open}
        />
        <Button
          kind="quiet"
          icon={muted.value ? VolumeX : Volume2}
          label={muted.value ? t.unmute : t.mute}
          onClick={toggleMute}
        />
      </nav>
      <Shown saved={saved} change={change} open={open} />
    </Page>
  );
}
