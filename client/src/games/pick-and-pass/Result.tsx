import "./seats.css";
import "./result.css";
import { Trophy } from "lucide-preact";
import type { DraftView, Outcome, SeatView, Variant } from "../../generated/wire";
import { AfterGame, RecordButton } from "../../room/AfterGame";
import { Player } from "../../room/Player";
import { useView } from "../../room/view";
import { Confetti, CountUp } from "../../ui/cheer";
import { Screen } from "../../ui/Screen";
import { AutomaticPicks } from "./AutomaticPicks";
import { Tables } from "./Classroom";
import { DebriefButton } from "./DebriefButton";
import { CardRow } from "./PlayingCard";
import { classroom, draft, result as t } from "./text/draft";

/** How long the TV leaves the winners their moment before the debrief begins. */
const APPLAUSE = 15_000;
/** From one part of a score being laid down to the next. */
const BEAT = 300;

export function Result({ game, outcome }: { game: DraftView; outcome: Outcome }) {
  const { room, you, tv, owner, name } = useView();
  const { winners, scores } = outcome;
  const numbered = you.progress.length > 0;
  const where = { game: room.match?.number ?? 0, table: you.table ?? 0, numbered };
  const ranked = game.seats
    .map((seat, place) => ({ seat, place }))
    .sort((a, b) => b.seat.tally.points - a.seat.tally.points);
  const names = winners.map((place) => name(game.seats[place]?.player ?? null));
  const alone = winners.length === 1;
  const early = outcome.reason === "ended-early";
  const lastCard = game.seats[game.seat ?? -1]?.kept.at(-1);
  const hint = [t.score(Math.max(...scores), !alone), lastCard && t.lastCard(lastCard)];
  const finished = you.progress.filter((table) => table.outcome).length;
  const widest = Math.max(...game.seats.map((seat) => layOut(seat, game.variant).width));
  const actions = (
    <>
      {!early && (
        <DebriefButton {...where} kind={owner ? undefined : "primary"} after={tv ? APPLAUSE : null}>
          {t.debrief}
        </DebriefButton>
      )}
      {(!tv || owner) && <AfterGame />}
    </>
  );
  return (
    <Screen
      class="draft result"
      top={tv && <Trophy class="emblem" />}
      title={
        winners.length === 0 ? t.level : alone && winners[0] === game.seat ? t.youWon : t.won(names)
      }
      hint={early ? t.endedEarlyHint : hint.join(" ")}
      dock={!tv && actions}
    >
      {winners.length > 0 && <Confetti />}
      <AutomaticPicks game={game} />
      <div class="board" style={{ "--seats": scores.length, "--shown": widest }}>
        <ol class="seats">
          {ranked.map(({ seat, place }) => (
            <Score key={place} seat={seat} variant={game.variant} won={winners.includes(place)} />
          ))}
        </ol>
      </div>
      {tv ? (
        <div class="draft-rules">
          {!early && <p class="muted">{t.debriefSoon}</p>}
          {actions}
        </div>
      ) : (
        <RecordButton {...where} />
      )}
      {numbered && (
        <>
          <h2 class="centre">
            {room.match?.over ? classroom.over : classroom.playing(finished, you.progress.length)}
          </h2>
          <Tables />
        </>
      )}
    </Screen>
  );
}

function Score({ seat, variant, won }: { seat: SeatView; variant: Variant; won: boolean }) {
  const { points } = seat.tally;
  const { parts, spare } = layOut(seat, variant);
  return (
    <li class={`seat tally ${won ? "won" : ""}`}>
      <div class="seat-name">
        <Player id={seat.player} />
        {won && (
          <small>
            <Trophy /> {t.winner}
          </small>
        )}
      </div>
      <div class="parts">
        {parts.map(({ cards, points, label }, place) => (
          <figure key={place} style={{ animationDelay: `${place * BEAT}ms` }}>
            <CardRow cards={cards} />
            <figcaption>{label(points)}</figcaption>
          </figure>
        ))}
        {spare.length > 0 && (
          <figure class="spare">
            <CardRow cards={spare} />
            <figcaption>{t.spare}</figcaption>
          </figure>
        )}
      </div>
      <b class="seat-points">
        <CountUp value={points} from={0} />
        <small> {draft.points(points)}</small>
      </b>
    </li>
  );
}

/** A card that is in the colour and in a run is shown in both. */
function layOut({ kept, tally: { colour, runs } }: SeatView, variant: Variant) {
  const parts = [
    { cards: colour, points: colour.length * variant["colour-points"], label: t.colour },
    ...runs.map((cards) => ({ cards, points: variant["run-points"], label: t.run })),
  ].filter((part) => part.points > 0);
  const spare = kept.filter((card) => !parts.some(({ cards }) => cards.includes(card)));
  return {
    parts,
    spare,
    width: parts.reduce((sum, { cards }) => sum + cards.length, spare.length),
  };
}
