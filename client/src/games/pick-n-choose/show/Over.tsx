import type { OverView } from "../../../generated/wire";
import { list } from "../../../language/format";
import { AfterGame, RecordButton } from "../../../room/AfterGame";
import { Confetti, signed } from "../../../ui/cheer";
import { Screen } from "../../../ui/Screen";
import { CorrectScore } from "../Correcting";
import { GalleryButton, GalleryShow } from "../gallery";
import { PosterButton } from "../poster";
import { ScorePad } from "../Scoreboard";
import { useTable } from "../table";
import { over as t } from "../text/party";
import { show } from "../text/show";
import { AwardList } from "./Awards";
import { marginOf } from "./margin";
import { Faces } from "./parts";
import { Race } from "./Race";

export function Over({ phase }: { phase: OverView }) {
  const { game, room, name, sideName, owner, tv } = useTable();
  const { scores, winners, reason } = phase.outcome;
  const [winner] = winners;
  const margin = marginOf(phase.outcome, game.contenders);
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
  const forfeited = game.sides.some(
    ({ players, score }, side) =>
      side !== winner &&
      players.every((id) => id === game.partner) &&
      score >= (scores[winner ?? -1] ?? Infinity),
  );
  const how = forfeited ? t.forfeited : reason === "ended-early" ? t.endedEarly : hint;
  const cheered = game.sides[winner ?? -1]?.players ?? game.sides.flatMap((side) => side.players);
  const number = room.match?.number ?? 0;
  const dock = (
    <>
      {!owner && <PosterButton game={number} primary />}
      <AfterGame />
    </>
  );
  return (
    <Screen
      class="party over"
      title={title}
      hint={tv ? `${how} ${show.onThePhones}` : how}
      dock={!tv && dock}
    >
      {winner !== undefined && <Confetti />}
      <div class="finale">
        <div class="stack">
          <p class={`winners display ${cheered.length > 4 ? "crowd" : ""}`}>
            <Faces players={cheered} />
            <bdi>{list(cheered.map(name))}</bdi>
          </p>
          {!tv && (
            <div class="row centre">
              {owner && <PosterButton game={number} />}
              {!game.style.props && <GalleryButton game={number} />}
            </div>
          )}
          <Race turns={game.pad.length} />
          {phase.awards.length > 0 && <AwardList awards={phase.awards} />}
        </div>
        {!tv && <ScorePad />}
        {tv && !game.style.props && <GalleryShow game={number} />}
      </div>
      {!tv && (
        <div class="row centre">
          <CorrectScore />
          <RecordButton game={number} />
        </div>
      )}
    </Screen>
  );
}
