import "./seats.css";
import { ArrowDown, ArrowUp, Check, Ellipsis } from "lucide-preact";
import type { DraftView, SeatView } from "../../generated/wire";
import { Player } from "../../room/Player";
import { useView } from "../../room/view";
import { CountUp } from "../../ui/cheer";
import { PlayingCard } from "./PlayingCard";
import { along, lastPass } from "./seating";
import { draft as t } from "./text/draft";

/** What lies on the table. A player's own row comes first, so that a small phone shows it. */
export function Seats({ game }: { game: DraftView }) {
  const { tv } = useView();
  const first = game.seat ?? 0;
  const rows = game.seats.map((seat, place) => ({ seat, place }));
  return (
    <ul class="seats" aria-label={t.seats}>
      {[...rows.slice(first), ...rows.slice(0, first)].map(({ seat, place }) => (
        <li key={seat.player} class={`seat ${place === game.seat ? "own" : ""}`}>
          <div class="seat-name">
            <Player id={seat.player} />
            <small>{relation(game, place) ?? (seat.picked ? t.picked : t.picking)}</small>
          </div>
          {tv && <HeldHand key={game.round} game={game} place={place} />}
          <Kept seat={seat} slots={game.variant["hand-size"]} />
          <b class="seat-points">
            <CountUp value={seat.tally.points} />
            <small> {t.points(seat.tally.points)}</small>
          </b>
        </li>
      ))}
    </ul>
  );
}

function relation(game: DraftView, place: number): string | undefined {
  if (game.seat === null) return undefined;
  if (place === game.seat) return t.you;
  if (game.seats.length === 2) return t.swaps;
  if (place === along(game, game.seat, 1)) return t.takes;
  return place === along(game, game.seat, -1) ? t.gives : undefined;
}

function Kept({ seat, slots }: { seat: SeatView; slots: number }) {
  const empty = Array.from({ length: slots - seat.kept.length - 1 }, (_, slot) => slot);
  return (
    <div class="kept card-row">
      {seat.kept.map((card) => (
        <PlayingCard key={card} card={card} small />
      ))}
      {seat.picked ? (
        <span key="picked" class="slot picked" role="img" aria-label={t.picked}>
          <Check />
        </span>
      ) : (
        <span key="picking" class="slot picking" role="img" aria-label={t.picking}>
          <Ellipsis />
        </span>
      )}
      {empty.map((slot) => (
        <span key={slot} class="slot" />
      ))}
    </div>
  );
}

/** A hand from behind, which slides in from the row that held it last. */
function HeldHand({ game, place }: { game: DraftView; place: number }) {
  const seats = game.seats.length;
  const giver = game.round === 1 ? place : (place - lastPass(game) + seats) % seats;
  const seat = game.seats[place];
  const size = game.variant["hand-size"] - game.round + (seat?.picked ? 0 : 1);
  const leans = Array.from({ length: size }, (_, card) => card - (size - 1) / 2);
  return (
    <div class="held" aria-hidden="true">
      <div style={{ "--rows": giver - place }}>
        {leans.map((lean) => (
          <span key={lean} style={{ "--lean": lean / Math.max(5, size - 1) }}>
            <PlayingCard card={null} />
          </span>
        ))}
      </div>
      {game.passing === "left" ? <ArrowDown /> : <ArrowUp />}
    </div>
  );
}
