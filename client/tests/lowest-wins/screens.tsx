import { send } from "../../src/connection/room";
import { AfterGame } from "../../src/room/AfterGame";
import { Cover } from "../../src/room/Cover";
import { Player } from "../../src/room/Player";
import { useView } from "../../src/room/view";
import { Button } from "../../src/ui/Button";
import { SandTimer } from "../../src/ui/SandTimer";
import { Screen } from "../../src/ui/Screen";
import { box } from "./text/box";
import { play as t } from "./text/play";
import type { LowestView } from "./wire";

const ROUND_TIME = 30_000;

export const HowToPlay = () => <p>{box.blurb}</p>;

export function Play({ game }: { game: LowestView }) {
  const { you, tv, name, move } = useView();
  const { players, round, offers, deadline, outcome } = game;
  if (you.pass_to !== null) return <Cover player={you.pass_to} />;
  if (outcome) {
    const winners = outcome.winners.map((seat) => name(players[seat] ?? null));
    return (
      <Screen title={t.won(winners)} dock={!tv && <AfterGame />}>
        <Scores game={game} />
      </Screen>
    );
  }
  // The key makes each round's buttons new, so that a late tap does not choose for the next round.
  const numbers = (
    <div key={round} class="row">
      {offers.map((offer) => (
        <Button key={offer.number} grow kind="primary" onClick={() => send(move(offer))}>
          {offer.number}
        </Button>
      ))}
    </div>
  );
  return (
    <Screen
      top={deadline !== null && <SandTimer began={deadline - ROUND_TIME} ends={deadline} />}
      title={offers.length > 0 ? t.choose : t.waiting(game.waiting.map(name))}
      hint={t.round(round, game.rounds)}
      dock={numbers}
    >
      <Scores game={game} />
    </Screen>
  );
}

function Scores({ game: { players, shown, scores } }: { game: LowestView }) {
  return (
    <ul class="panel stack">
      {players.map((player, seat) => {
        const last = shown[shown.length - 1]?.[seat];
        return (
          <li key={player} class="row">
            <Player id={player} />
            <span class="grow muted">{last && t.chose(last)}</span>
            <b>{t.points(scores[seat] ?? 0)}</b>
          </li>
        );
      })}
    </ul>
  );
}
