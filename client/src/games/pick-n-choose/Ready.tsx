import { Hourglass, LoaderPinwheel } from "lucide-preact";
import { useState } from "preact/hooks";
import { Cover } from "../../room/Cover";
import { Face } from "../../room/Face";
import { Player } from "../../room/Player";
import { Button } from "../../ui/Button";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { Latecomers } from "./Appointing";
import { Etiquette } from "./activities";
import { HostHint } from "./firstTimes";
import { BeforeTurn } from "./partner/Notes";
import { Scoreboard } from "./Scoreboard";
import { useTable } from "./table";
import { activities, appointing, ready as t } from "./text/party";
import { useSpinning, Wheel } from "./Wheel";

export function Ready() {
  const { game, you, name, holds, offers, play } = useTable();
  const spinning = useSpinning(game.stop);
  const [spin] = offers("spin-wheel");
  const [turnTimer] = offers("turn-timer");
  if (game.host !== null && holds([game.host]) && you.player !== game.host) {
    return (
      <Cover player={game.host}>
        <ChangeHost />
      </Cover>
    );
  }
  const untimed = game.house.turn_time === null;
  const sector = game.stop === null || spinning ? undefined : game.sectors[game.stop];
  const title = spinning
    ? t.spinning
    : sector === "-100"
      ? t.penalty
      : sector
        ? t.doubled(activities[sector].name)
        : turnTimer
          ? t.you
          : t.they(name(game.host));
  const dock = turnTimer && (
    <>
      {spin && (
        <Button icon={LoaderPinwheel} onClick={() => play(spin)}>
          {t.spin}
        </Button>
      )}
      <Button kind="primary" icon={Hourglass} disabled={spinning} onClick={() => play(turnTimer)}>
        {untimed ? t.deal : t.go}
      </Button>
    </>
  );
  return (
    <Screen
      class={`party between at-wheel ${sector === "-100" ? "penalty" : sector ? "doubled" : ""}`}
      // The score would give away a -100 before the Wheel stops.
      top={<Scoreboard frozen={spinning} />}
      face={game.host !== null && <Face id={game.host} />}
      title={title}
      hint={
        game.stop !== null
          ? undefined
          : turnTimer
            ? t.gamble
            : untimed
              ? t.waitingUntimed
              : t.waiting
      }
      dock={dock}
    >
      {sector && sector !== "-100" && (
        <Etiquette
          activity={sector}
          typed={game.style.typing}
          onlooker={you.player !== game.host}
        />
      )}
      {turnTimer && <HostHint />}
      <Wheel sectors={game.sectors} stop={game.stop} />
      <BeforeTurn />
      <ChangeHost />
      <Latecomers />
    </Screen>
  );
}

function ChangeHost() {
  const { offers, play } = useTable();
  const [open, setOpen] = useState(false);
  const hosts = offers("name-host");
  if (hosts.length === 0) return null;
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {appointing.change}
      </Button>
      {open && (
        <Sheet title={appointing.change} onClose={() => setOpen(false)}>
          {hosts.map((move) => (
            <Button key={move.host} onClick={() => play(move).then(() => setOpen(false))}>
              <Player id={move.host} />
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
