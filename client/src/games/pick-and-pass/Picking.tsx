import { EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { send } from "../../connection/room";
import type { DraftView } from "../../generated/wire";
import { useView } from "../../room/view";
import { cover } from "../../text/room";
import { Button } from "../../ui/Button";
import { SandTimer } from "../../ui/SandTimer";
import { Screen } from "../../ui/Screen";
import { AutomaticPicks } from "./AutomaticPicks";
import { Hand } from "./Hand";
import { Scoring } from "./Scoring";
import { Seats } from "./Seats";
import { StandIns } from "./StandIns";
import { along, roundsOf } from "./seating";
import { scoring, draft as t } from "./text/draft";

/** A round of picks. `children` go in the dock of a viewer who holds no hand. */
export function Picking({ game, children }: { game: DraftView; children?: ComponentChildren }) {
  const { you, tv, name, member } = useView();
  const { seat, round, variant } = game;
  const players = game.seats.map(({ player }) => player);
  const awaited = game.seats.filter(({ picked }) => !picked).map(({ player }) => name(player));
  const last = round === roundsOf(variant);

  function headline(): [string, string] {
    if (seat === null) {
      const late =
        you.seats.some((own) => !member(own)?.sitting_out) &&
        !you.seats.some((own) => players.includes(own));
      const next = last ? t.thenEnd : t.thenPass;
      const title = awaited.length === players.length ? t.everyone : t.waiting(awaited);
      return [title, late ? t.late : next];
    }
    if (game.pick !== null) return [t.waiting(awaited), t.mayChange];
    const neighbour = (places: number) => name(players[along(game, seat, places)] ?? null);
    return last
      ? [t.chooseLast, t.passLast(neighbour(1), neighbour(-1))]
      : [t.choose, t.passOn(neighbour(1))];
  }

  const [title, hint] = headline();
  return (
    <Screen
      class="draft picking"
      top={<Progress game={game} />}
      title={title}
      hint={hint}
      dock={seat === null ? children : <Hand key={`${seat} ${round}`} game={game} />}
    >
      <StandIns players={players} />
      <AutomaticPicks game={game} />
      <div class={`draft-rules ${round > 1 ? "read" : ""}`}>
        <Scoring variant={variant} />
        {variant["colour-points"] > 0 && variant["run-points"] > 0 && (
          <p class="muted">{scoring.overlap}</p>
        )}
      </div>
      <div
        class={`board ${tv ? "" : "pocket"}`}
        style={{ "--seats": players.length, "--slots": variant["hand-size"] }}
      >
        <Seats game={game} />
      </div>
    </Screen>
  );
}

function Progress({ game }: { game: DraftView }) {
  const { room, you } = useView();
  const { deadline, round } = game;
  const rounds = roundsOf(game.variant);
  const numbered = (room.match?.tables ?? 1) > 1 && you.table !== null;
  return (
    <div class="draft-progress row">
      <p class="display grow">
        {numbered && `${t.table((you.table ?? 0) + 1)} · `}
        {t.round(round, rounds)}
      </p>
      <span class="pips" aria-hidden="true">
        {Array.from({ length: rounds }, (_, pip) => (
          <i key={pip} class={pip < round ? "on" : ""} />
        ))}
      </span>
      {deadline !== null && (
        <SandTimer key={round} began={deadline - (room.settings.pick_time ?? 0)} ends={deadline} />
      )}
      {you.seats.length > 1 && you.player !== null && (
        <Button icon={EyeOff} onClick={() => send({ type: "uncover", player: null })}>
          {cover.hide}
        </Button>
      )}
    </div>
  );
}
