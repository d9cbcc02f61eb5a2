import { createLucideIcon, Music } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../connection/memory";
import { music as t } from "../text/show";
import { Button } from "../ui/Button";
import { audioContext, audioRuns } from "../ui/sound";
import { cue } from "./cue";
import { Player } from "./player";

// The browser tests render every tune through it.
export { Player };

const NoMusic = createLucideIcon("no-music", [
  ["path", { d: "M9 18V9m3-4.500L21 3v13M2 2l20 20", key: "stems" }],
  ["circle", { cx: "6", cy: "18", r: "3", key: "head" }],
]);

/** The TV's music, which plays for as long as this is shown and switched on. */
export function MusicSwitch() {
  const [player] = useState(() => new Player(audioContext()));
  const [off, setOff] = useState(recall("music") === "off");
  const wanted = off || !audioRuns.value ? null : cue.value;
  useEffect(() => {
    if (!wanted) return;
    player.play(wanted);
    const timer = setInterval(() => player.keepUp(), 250);
    return () => {
      clearInterval(timer);
      player.play(null);
    };
  }, [wanted]);
  if (!off && !audioRuns.value) {
    return (
      <Button kind="quiet" icon={Music} onClick={audioContext}>
        {t.blocked}
      </Button>
    );
  }
  const toggle = () => {
    remember("music", off ? "on" : "off");
    setOff(!off);
  };
  const icon = off ? NoMusic : Music;
  return <Button kind="quiet" icon={icon} label={t.mute} pressed={off} onClick={toggle} />;
}
