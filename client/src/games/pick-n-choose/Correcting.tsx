/** Correcting the score: a card of the turn under review or, for the owner, of any closed turn. */
import { ArrowLeft, PenLine } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, report } from "../../connection/api";
import { status } from "../../connection/room";
import type { CorrectCard, PartyView, PastTurn, SlotView } from "../../generated/wire";
import { closeSheet } from "../../room/LastingSheet";
import { useView } from "../../room/view";
import { common } from "../../text/common";
import { Button } from "../../ui/Button";
import { signed } from "../../ui/cheer";
import { useChange } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { ICONS, tint } from "./activities";
import { openGameSheet } from "./gameSheet";
import { ReviewCard } from "./ReviewCard";
import { TeamIcon } from "./Scoreboard";
import { useTable } from "./table";
import { activities, party, reviewing as t } from "./text/party";

export const correctCard = (turn: number, card: number, { word }: SlotView) =>
  openGameSheet(t.correct(word ?? ""), <OneCard turn={turn} card={card} />);

/** The owner's way to any turn that has been scored. It needs no `useTable`, so a menu can hold it. */
export function CorrectScore() {
  const { owner, table, tv } = useView();
  if (!owner || tv || table?.type !== "party-view" || scoredTurns(table).length === 0) return null;
  return (
    <Button kind="quiet" icon={PenLine} onClick={() => openGameSheet(t.correctScore, <AnyTurn />)}>
      {t.correctScore}
    </Button>
  );
}

/** Tells everyone when the owner has changed a turn that is no longer on screen. */
export function useCorrectionNews({ late_correction: late }: PartyView) {
  useChange(late?.number, () => {
    if (late) toast(t.lateCorrection[late.result](late.word, late.turn, late.points));
  });
}

function scoredTurns({ pad, turn, phase }: PartyView) {
  const reviewed = phase.type === "reviewing" || phase.type === "over";
  return pad
    .map((line, place) => ({ ...line, number: place + 1 }))
    .filter(({ number, host }) => host !== null && (number < turn || reviewed));
}

/** A turn's cards and their corrections: from the view while it is reviewed, and later by request. */
function useTurn(turn: number): PastTurn | undefined {
  const { game, room, owner, offers } = useTable();
  const known = useRef<PastTurn>(undefined);
  const [, refresh] = useState<PastTurn>();
  const onTable = game.turn === turn && game.phase.type === "reviewing";
  const { slots, next_side } = game;
  if (onTable) known.current = { turn, next_side, slots, offers: offers("correct-card") };
  useEffect(() => {
    if (onTable || status.value !== "live") return;
    const stop = new AbortController();
    const path = `rooms/${room.code}/games/${room.match?.number}/turns/${turn}`;
    api<PastTurn>(path, { signal: stop.signal }).then(
      (past) => {
        known.current = past;
        refresh(past);
      },
      (error) => stop.signal.aborted || report(error),
    );
    return () => stop.abort();
  }, [turn, onTable, owner, game.late_correction?.number, status.value]);
  return known.current;
}

function AnyTurn() {
  const { game, name } = useTable();
  const [turn, setTurn] = useState<number | null>(null);
  if (turn !== null) return <OneTurn turn={turn} onBack={() => setTurn(null)} />;
  return (
    <>
      <p class="muted">{t.whichTurn}</p>
      {scoredTurns(game).map(({ number, host, side, points }) => (
        <Button key={number} onClick={() => setTurn(number)}>
          <TeamIcon team={game.sides[side]?.team ?? 0} />
          {t.pastTurn(number, name(host), signed(points[side] ?? 0))}
        </Button>
      ))}
    </>
  );
}

function OneTurn({ turn, onBack }: { turn: number; onBack(): void }) {
  const past = useTurn(turn);
  const [card, setCard] = useState<number | null>(null);
  if (!past) return <p class="muted centre">{common.loading}</p>;
  const toCards = () => setCard(null);
  return (
    <>
      <Button key={card} kind="quiet" icon={ArrowLeft} onClick={card === null ? onBack : toCards}>
        {card === null ? t.allTurns : party.cards}
      </Button>
      {card === null ? (
        <ol class="review" aria-label={party.cards}>
          {past.slots.map((slot, card) => (
            <li key={card} style={tint(slot.activity)}>
              <ReviewCard slot={slot} stealer={past.next_side} onCorrect={() => setCard(card)} />
            </li>
          ))}
        </ol>
      ) : (
        <>
          <h3>{t.correct(past.slots[card]?.word ?? "")}</h3>
          <Choices past={past} card={card} onDone={toCards} />
        </>
      )}
    </>
  );
}

function OneCard({ turn, card }: { turn: number; card: number }) {
  const past = useTurn(turn);
  return past ? <Choices past={past} card={card} onDone={closeSheet} /> : null;
}

function Choices({ past, card, onDone }: { past: PastTurn; card: number; onDone(): void }) {
  const { play, owner } = useTable();
  const moves = past.offers.filter((move) => move.card === card);
  if (moves.length === 0) return <p role="status">{t.onlyTheOwner}</p>;
  const correct = (move: CorrectCard) => play(move).then(onDone);
  const { activity: played, result, steal } = past.slots[card] ?? {};
  const guessed = moves
    .filter((move) => move.result === "guessed")
    .sort((a, b) => Number(b.activity === played) - Number(a.activity === played));
  const stealElsewhere =
    steal && result !== "stolen" && moves.every((move) => move.result !== "stolen");
  return (
    <>
      {moves.map(
        (move) =>
          move.result !== "guessed" && (
            <Button key={move.result} onClick={() => correct(move)}>
              {t[move.result]}
            </Button>
          ),
      )}
      {guessed.length > 0 && <h3>{t.guessedAs}</h3>}
      <div class="row">
        {played && result === "guessed" && guessed.every((move) => move.activity !== played) && (
          <Button pressed icon={ICONS[played]} onClick={onDone}>
            {t.asPlayed(activities[played].name)}
          </Button>
        )}
        {guessed.map(
          (move) =>
            move.activity && (
              <Button key={move.activity} icon={ICONS[move.activity]} onClick={() => correct(move)}>
                {move.activity === played
                  ? t.asPlayed(activities[move.activity].name)
                  : activities[move.activity].name}
              </Button>
            ),
        )}
      </div>
      {stealElsewhere && <p class="muted small">{t.whoAwards}</p>}
      {owner && <p class="muted small">{t.lastWord}</p>}
    </>
  );
}
