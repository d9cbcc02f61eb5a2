import { Hourglass, LoaderPinwheel } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { Etiquette } from "../activities";
import { companion as t } from "../text/companion";
import { activities, ready } from "../text/party";
import { useSpinning, Wheel } from "../Wheel";
import { SECTORS, type ToolProps } from "./saved";

export function Spinner({ saved: { stop }, change }: ToolProps) {
  const [wound, setWound] = useState(false);
  const spinning = useSpinning(stop) || wound;
  // The Wheel spins only from rest, so it is first drawn there.
  useEffect(() => {
    if (!wound) return;
    const letGo = setTimeout(() => {
      change({ stop: Math.floor(Math.random() * SECTORS.length) });
      setWound(false);
    }, 80);
    return () => clearTimeout(letGo);
  }, [wound]);
  const spin = () => {
    change({ stop: null });
    setWound(true);
  };

  const sector = stop === null || spinning ? undefined : SECTORS[stop];
  const activity = sector === "-100" ? undefined : sector;
  const result = activity ? ready.doubled(activities[activity].name) : sector && ready.penalty;
  const dock = sector ? (
    <>
      <Button icon={LoaderPinwheel} onClick={spin}>
        {t.spinAgain}
      </Button>
      <Button kind="primary" icon={Hourglass} onClick={() => change({ tool: "timer" })}>
        {t.toTimer}
      </Button>
    </>
  ) : (
    <Button kind="primary" icon={LoaderPinwheel} disabled={spinning} onClick={spin}>
      {ready.spin}
    </Button>
  );
  return (
    <Screen
      title={result ?? (spinning ? ready.spinning : ready.wheel)}
      hint={sector || spinning ? undefined : `${ready.gamble} ${t.wheelHint}`}
      dock={dock}
    >
      <Wheel sectors={SECTORS} stop={stop} />
      {activity && <Etiquette activity={activity} />}
    </Screen>
  );
}
