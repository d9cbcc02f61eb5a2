import { Flame, HeartHandshake, Trophy } from "lucide-preact";
import type { OverView } from "../../generated/wire";
import { AfterGame, RecordButton } from "../../room/AfterGame";
import { Player } from "../../room/Player";
import { Confetti, signed } from "../../ui/cheer";
import { Screen } from "../../ui/Screen";
import { CorrectScore } from "./Correcting";
import { GalleryButton, GalleryShow } from "./gallery";
import { ScorePad } from "./Scoreboard";
import { useTable } from "./table";
import { over as t } from "./text/party";

export function Over({ phase }: { phase: OverView }) {
  const { game, room, name, sideName, tv } = useTable();
  const { scores, winners, reason } = phase.outcome;
  const [winner] = winners;
  const margin = Math.max(...scores) - Math.min(...scores);
  const [title, hint] =
    game.target !== null
      ? [
          winner === undefined ? t.missed : t.reached,
          t.against(signed(scores[0] ?? 0), game.target),
        ]
      : winner === undefined
        ? [t.tie, t.tieHint]
        : [
            t.won(sideName(winner), game.neutral !== null),
            reason === "other-side-left"
              ? t.byDefault
              : reason === "tie-break"
                ? t.byTieBreak(margin)
                : t.by(margin),
          ];
  const side = game.sides[winner ?? 0];
  const [best] = game.pad
    .map(({ host, points, side }) => ({ host, points: points[side] ?? 0 }))
    .sort((a, b) => b.points - a.points);
  return (
    <Screen
      class="party over"
      title={title}
      hint={reason === "ended-early" ? t.endedEarly : hint}
      dock={!tv && <AfterGame />}
    >
      {winner !== undefined && <Confetti />}
      <div class="side-by-side middle">
        <div class="stack">
          <ul class={`line-up team-${side?.team}`}>
            <li class="line-up-icon" aria-hidden="true">
              {winner === undefined ? <HeartHandshake /> : <Trophy />}
            </li>
            {(winner === undefined ? game.sides.flatMap((s) => s.players) : side?.players)?.map(
              (player) => (
                <li key={player}>
                  <Player id={player} />
                </li>
              ),
            )}
          </ul>
          {best && best.points > 0 && (
            <p class="centre display">
              <Flame /> {t.bestTurn(name(best.host), best.points)}
            </p>
          )}
        </div>
        <ScorePad />
        {tv && !game.style.props && <GalleryShow game={room.match?.number ?? 0} />}
      </div>
      {!tv && (
        <div class="row centre">
          {!game.style.props && <GalleryButton game={room.match?.number ?? 0} />}
          <CorrectScore />
          <RecordButton game={room.match?.number ?? 0} />
        </div>
      )}
    </Screen>
  );
}
