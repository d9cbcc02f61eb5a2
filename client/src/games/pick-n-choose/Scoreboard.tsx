import { LoaderPinwheel, Moon, Star, Sun, Zap } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Player } from "../../room/Player";
import { CountUp, signed } from "../../ui/cheer";
import { SandTimer } from "../../ui/SandTimer";
import { ActivityIcon } from "./activities";
import { NoTimer } from "./HouseControls";
import { useTable } from "./table";
import { house } from "./text/house";
import { pad as padText, party as t } from "./text/party";

/** Teams differ by shape as well as by colour. */
export function TeamIcon({ team }: { team: number }) {
  const Icon = [Sun, Moon, Star, Zap][team] ?? Sun;
  return <Icon />;
}

/** The scores, with the sand timer or the turn's number between them. */
export function Scoreboard({ frozen }: { frozen?: boolean }) {
  const { game, sideName } = useTable();
  const { phase } = game;
  const shown = useRef(game.sides);
  if (!frozen) shown.current = game.sides;
  const standing = (side: number) =>
    side === game.side ? "up" : game.contenders.includes(side) ? "" : "out";
  const scores = shown.current.map(({ team, score }, side) => (
    <p key={team} class={`score team-${team} ${standing(side)}`}>
      <span class="score-name">
        <TeamIcon team={team} /> <bdi>{sideName(side)}</bdi>
      </span>
      <b>
        <CountUp value={score} />
        {game.target !== null && <small> {t.target(game.target)}</small>}
      </b>
      {side === game.side && <span class="unseen">{t.playing}</span>}
    </p>
  ));
  const half = Math.ceil(scores.length / 2);
  const lastRound = game.last_round && game.turn <= game.turns;
  return (
    <div class={`scoreboard display of-${scores.length} ${scores.length > 2 ? "many" : ""}`}>
      {scores.slice(0, half)}
      {phase.type !== "performing" ? (
        <p class={`score-turn ${game.turn > game.turns ? "tie-break" : ""}`}>
          {lastRound ? house.lastRound : t.turn(game.turn, game.turns)}
        </p>
      ) : phase.ends === null ? (
        <NoTimer game={game} />
      ) : (
        <SandTimer began={phase.began} ends={phase.ends} />
      )}
      {scores.slice(half)}
    </div>
  );
}

const LINES_ON_TV = 8;

export function ScorePad() {
  const { game, sideName, tv } = useTable();
  const lines = game.pad.map((line, place) => ({ ...line, turn: place + 1 }));
  return (
    <table class={`score-pad panel ${game.sides.length > 2 ? "many" : ""}`}>
      <caption class="unseen">{padText.title}</caption>
      <thead>
        <tr>
          <th scope="col">{padText.host}</th>
          {game.sides.map(({ team }, side) => (
            <th key={team} scope="col">
              <TeamIcon team={team} /> <bdi>{sideName(side)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(tv ? lines.slice(-LINES_ON_TV) : lines).map((line) => (
          <tr key={line.turn}>
            <th scope="row">
              {line.turn}. {line.host === null ? padText.skipped : <Player id={line.host} plain />}{" "}
              {line.wheel === "-100" && (
                <small>
                  <LoaderPinwheel /> {signed(-100)}
                </small>
              )}
              {line.wheel && line.wheel !== "-100" && (
                <small>
                  <ActivityIcon activity={line.wheel} />
                  ×2
                </small>
              )}
            </th>
            {line.points.map((points, side) => (
              <td key={side}>{points || side === line.side ? signed(points) : ""}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{padText.total}</th>
          {game.sides.map(({ team, score }) => (
            <td key={team}>{signed(score)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
