import "./review.css";
import { ArrowRight, LoaderPinwheel, Minus, PenLine } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CorrectCard, ReviewingView, SlotView } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { signed } from "../../ui/cheer";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { Latecomers } from "./Appointing";
import { ActivityIcon, ICONS, tint } from "./activities";
import { Flag } from "./Flag";
import { Scoreboard } from "./Scoreboard";
import { otherSide, useTable } from "./table";
import { activities, party, performing, stealing, reviewing as t } from "./text/party";

export function Reviewing({ phase }: { phase: ReviewingView }) {
  const { game, name, sideName, holds, offers, play, tv } = useTable();
  const [correcting, setCorrecting] = useState<number | null>(null);
  const line = game.pad.at(-1);
  const [moveOn] = offers("move-on");
  const next = otherSide(game);
  const dock = moveOn && (
    <Button
      kind={holds(game.sides[next]?.players) ? "primary" : undefined}
      icon={ArrowRight}
      onClick={() => play(moveOn)}
    >
      {t.next[phase.next]}
    </Button>
  );
  const who = game.sides.length === 1 ? name(game.host) : sideName(game.side);
  const title = t.title(who, signed(line?.points[game.side] ?? 0));
  const flagged = game.slots.findIndex(({ flag, result }) => flag && result === "guessed");
  const maySettle = offers("correct-card", flagged).some(({ result }) => result === "missed");
  const usual = moveOn || game.sides.length === 1 ? t.yours : t.hint(sideName(next));
  return (
    <Screen
      class="party"
      top={<Scoreboard />}
      title={line?.guessed === 5 ? `${t.clean} ${title}` : title}
      hint={flagged < 0 ? usual : maySettle ? t.unsettled : t.unsettledTheirs}
      dock={dock}
    >
      <ol class="review" aria-label={party.cards}>
        {game.slots.map((slot, card) => (
          <li key={card} style={{ ...tint(slot.activity), "--place": card }}>
            {offers("correct-card", card).length > 0 ? (
              <button
                type="button"
                class={`review-card ${slot.result}`}
                aria-haspopup="dialog"
                onClick={() => setCorrecting(card)}
              >
                <Outcome slot={slot} />
                <PenLine />
              </button>
            ) : (
              <div class={`review-card ${slot.result}`}>
                <Outcome slot={slot} />
              </div>
            )}
            <Flag card={card} />
          </li>
        ))}
      </ol>
      {line?.wheel === "-100" && (
        <p class="centre display">
          <LoaderPinwheel /> {t.wheel}: {signed(-100)}
        </p>
      )}
      <div class="stack" role="log">
        {phase.corrections.slice(tv ? -2 : 0).map(({ by, card, result, points }, place) => (
          <p key={place} class="note small">
            {t.correction(
              by === null ? t.theOwner : name(by),
              game.slots[card]?.word ?? "",
              party.results[result],
              points,
            )}
          </p>
        ))}
      </div>
      <Latecomers />
      {correcting !== null && <Correct card={correcting} onClose={() => setCorrecting(null)} />}
    </Screen>
  );
}

function Outcome({ slot }: { slot: SlotView }) {
  const { game, sideName } = useTable();
  const { activity, result, steal_answer } = slot;
  const fate =
    result === "stolen" ? t.stolenBy(sideName(otherSide(game))) : party.results[result ?? "missed"];
  return (
    <>
      <span class="review-icon">{activity ? <ActivityIcon activity={activity} /> : <Minus />}</span>
      <span class="review-word">
        <bdi class="display">{slot.word}</bdi>
        <small>
          {activity ? `${activities[activity].name} · ${fate}` : t.unplayed}
          {steal_answer !== null && result === "missed" && `. ${stealing.answered(steal_answer)}`}
        </small>
        {slot.overruled.length > 0 && (
          <small>{performing.overruled(slot.overruled.join(" "))}</small>
        )}
      </span>
      <b class="display">{slot.points ? `+${slot.points}` : 0}</b>
    </>
  );
}

function Correct({ card, onClose }: { card: number; onClose(): void }) {
  const { game, offers, play, owner } = useTable();
  const moves = offers("correct-card", card);
  const correct = (move: CorrectCard) => play(move).then(onClose);
  const { activity: played, result, steal } = game.slots[card] ?? {};
  const guessed = moves
    .filter((move) => move.result === "guessed")
    .sort((a, b) => Number(b.activity === played) - Number(a.activity === played));
  const stealElsewhere =
    steal && result !== "stolen" && moves.every((move) => move.result !== "stolen");
  return (
    <Sheet title={t.correct(game.slots[card]?.word ?? "")} onClose={onClose}>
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
          <Button pressed icon={ICONS[played]} onClick={onClose}>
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
    </Sheet>
  );
}
