import { Check, Hourglass, LoaderPinwheel } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { Etiquette } from "../activities";
import { companion as t } from "../text/companion";
import { activities, ready } from "../text/party";
import { useSpinning, Wheel } from "../Wheel";
import { openTurn, SECTORS, spinAt, type ToolProps, write } from "./saved";

/** While a game is being scored, a spin is written on the pad, and each turn gets only one. */
export function Spinner({ saved, change, open }: ToolProps) {
  const turn = openTurn(saved);
  // The Wheel spins only from rest, so it is first drawn there.
  const [wound, setWound] = useState(false);
  const stopped = turn ? (turn.spin.stop ?? null) : saved.stop;
  const stop = wound ? null : stopped;
  const spinning = useSpinning(stop) || wound;
  useEffect(() => {
    if (!wound) return;
    const letGo = setTimeout(() => setWound(false), 80);
    return () => clearTimeout(letGo);
  }, [wound]);
  const spin = () => {
    const stop = Math.floor(Math.random() * SECTORS.length);
    setWound(true);
    change(turn ? write(spinAt(stop)) : { stop, spun: Date.now() });
  };

  const sector = stop === null || spinning ? undefined : SECTORS[stop];
  const activity = sector === "-100" ? undefined : sector;
  const result = activity ? ready.doubled(activities[activity].name) : sector && ready.penalty;
  const side = (turn && saved.pad?.names[turn.side]) ?? "";
  const begun = turn && !spinning && (turn.cards.length > 0 || saved.timer !== null);
  const endTurn = (
    <Button kind={begun ? "primary" : undefined} icon={Check} onClick={() => change(write("end"))}>
      {t.endTurn}
    </Button>
  );
  const again = (
    <Button icon={LoaderPinwheel} onClick={spin}>
      {t.spinAgain}
    </Button>
  );
  const dock = sector ? (
    <>
      {turn ? endTurn : again}
      <Button kind="primary" icon={Hourglass} onClick={() => open("timer")}>
        {t.toTimer}
      </Button>
    </>
  ) : (
    <Button kind="primary" icon={LoaderPinwheel} disabled={spinning} onClick={spin}>
      {ready.spin}
    </Button>
  );
  const invitation = sector || spinning ? undefined : turn ? t.spinFor(side) : t.wheelHint;
  return (
    <Screen
      title={result ?? (spinning ? ready.spinning : ready.wheel)}
      hint={begun ? t.stillOpen(side) : invitation}
      dock={begun ? endTurn : dock}
    >
      <Wheel sectors={SECTORS} stop={stop} />
      {activity && <Etiquette activity={activity} />}
    </Screen>
  );
}
