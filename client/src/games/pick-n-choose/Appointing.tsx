import { Hourglass, Megaphone, Tags, UserPlus } from "lucide-preact";
import type { AppointingView } from "../../generated/wire";
import { Player } from "../../room/Player";
import { Button } from "../../ui/Button";
import { clockFace } from "../../ui/SandTimer";
import { Screen } from "../../ui/Screen";
import { CorrectScore } from "./Correcting";
import { RulesFirst } from "./firstTimes";
import { Scoreboard, ScorePad, TeamIcon } from "./Scoreboard";
import { useTable } from "./table";
import { party, appointing as t } from "./text/party";

export function Appointing({ phase }: { phase: AppointingView }) {
  const { game, you, name, sideName, holds, offers, play } = useTable();
  const side = game.sides[game.side];
  const ours = holds(side?.players);
  const hosts = offers("name-host");
  const first = hosts.find((move) => move.host === phase.suggested) ?? hosts[0];
  const label = (host: number) =>
    you.seats.length === 1 && you.player === host ? t.me : t.other(name(host));
  const dock = first && (
    <Button kind={ours ? "primary" : undefined} onClick={() => play(first)}>
      {label(first.host)}
    </Button>
  );
  const title = t.title(game.sides.length === 1 ? name(phase.suggested) : sideName(game.side));
  const hint =
    game.target !== null
      ? t.cooperate(game.target)
      : game.neutral !== null
        ? t.neutral(name(game.neutral))
        : ours
          ? t.ours
          : t.theirs;
  return (
    <Screen
      class="party between appointing"
      top={<Scoreboard />}
      title={title}
      hint={hint}
      dock={dock}
    >
      <div class="side-by-side middle">
        <ul class={`line-up team-${side?.team}`}>
          <li class="line-up-icon" aria-hidden="true">
            <TeamIcon team={side?.team ?? 0} />
          </li>
          {side?.players.map((player) => {
            const move = hosts.find(({ host }) => host === player);
            return (
              <li key={player}>
                {move ? (
                  <Button onClick={() => play(move)}>
                    <Player id={player} /> <span class="unseen">{t.asHost}</span>
                  </Button>
                ) : (
                  <Player id={player} />
                )}
              </li>
            );
          })}
        </ul>
        {game.turn <= game.sides.length ? (
          <RulesFirst>
            <HowToPlay />
          </RulesFirst>
        ) : (
          <ScorePad />
        )}
      </div>
      <Latecomers />
      <CorrectScore />
    </Screen>
  );
}

function HowToPlay() {
  const { game } = useTable();
  const time = game.house.turn_time;
  const lines = [
    time === null ? t.untimed : t.timed(clockFace(Math.round(time / 1000))),
    ...(game.sides.length === 1 ? [t.how[0], t.howAlone] : t.how),
  ];
  return (
    <ol class="how-to-play panel stack">
      {[Hourglass, Tags, Megaphone].map((Icon, place) => (
        <li key={lines[place]}>
          <Icon /> {lines[place]}
        </li>
      ))}
    </ol>
  );
}

/** For someone who arrived after the game began, or whom a team left short could use. */
export function Latecomers() {
  const { game, you, name, sideName, offers, play } = useTable();
  const joins = offers("join-side");
  if (joins.length === 0) {
    const players = [game.neutral, ...game.sides.flatMap((s) => [...s.players, ...s.away])];
    if (you.seats.every((seat) => players.includes(seat))) return null;
    const teams = game.neutral === null && game.sides.length > 1;
    return <p class="note">{teams ? party.latecomer : party.watchingOnly}</p>;
  }
  return (
    <div class="row centre">
      {joins.map((move) => (
        <Button key={`${move.player}-${move.side}`} grow icon={UserPlus} onClick={() => play(move)}>
          {party.joinSide(name(move.player), sideName(move.side))}
        </Button>
      ))}
    </div>
  );
}
