import { Flag } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { CountUp } from "../../../ui/cheer";
import { Screen } from "../../../ui/Screen";
import { sound } from "../../../ui/sound";
import { TeamIcon } from "../Scoreboard";
import { useTable } from "../table";
import { party } from "../text/party";
import { show as t } from "../text/show";
import { Faces, type Skippable } from "./parts";
import { stride } from "./scenes";

/** The whole game again, a turn at a stride. */
export function RaceScene({ skip }: Skippable) {
  const { game } = useTable();
  const [turns, setTurns] = useState(0);
  const pace = stride(game.pad.length);
  useEffect(() => {
    if (turns > 0) sound("flip");
    if (turns >= game.pad.length) return;
    const timer = setTimeout(() => setTurns(turns + 1), pace);
    return () => clearTimeout(timer);
  }, [turns]);
  return (
    <Screen class="party scene race-scene" title={t.race} dock={skip}>
      <div class="stack middle" style={{ "--stride": `${pace}ms` }}>
        <p class="display centre race-turn">
          {turns === 0 ? t.onYourMarks : party.turn(turns, game.turns)}
        </p>
        <Race turns={turns} />
      </div>
    </Screen>
  );
}

/** Each side's lane, as the scores stood after that many turns. */
export function Race({ turns }: { turns: number }) {
  const { game, sideName } = useTable();
  const after = (count: number, side: number) =>
    game.pad.slice(0, count).reduce((sum, { points }) => sum + (points[side] ?? 0), 0);
  const reached = game.sides.flatMap((_, side) => game.pad.map((_, n) => after(n + 1, side)));
  const least = Math.min(0, ...reached);
  const most = Math.max(1, game.target ?? 0, ...reached);
  const along = (score: number) => ({ width: `${(100 * (score - least)) / (most - least)}%` });
  return (
    <ol class={`race display of-${game.sides.length}`}>
      {game.sides.map(({ team, players }, side) => (
        <li key={team} class={`team-${team}`}>
          <span class="race-name">
            <TeamIcon team={team} /> <bdi>{sideName(side)}</bdi>
          </span>
          <b>
            <CountUp value={after(turns, side)} />
          </b>
          <span class="lane">
            <span class="track">
              {game.target !== null && (
                <span class="goal" style={along(game.target)}>
                  <span>
                    <Flag /> {game.target}
                  </span>
                </span>
              )}
              <span class="run" style={along(after(turns, side))}>
                <Faces players={players.slice(0, 3)} />
              </span>
            </span>
          </span>
        </li>
      ))}
    </ol>
  );
}
