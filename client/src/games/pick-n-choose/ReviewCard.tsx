import "./review.css";
import { Minus, PenLine } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { SlotView } from "../../generated/wire";
import { ActivityIcon } from "./activities";
import { useTable } from "./table";
import { activities, party, performing, stealing, reviewing as t } from "./text/party";
import { show } from "./text/show";

interface Props {
  slot: SlotView;
  /** The side that had this turn's steals. */
  stealer: number;
  onCorrect?(): void;
  /** A picture of its piece. */
  children?: ComponentChildren;
}

/** What became of a card. It is a button for whoever may correct it. */
export function ReviewCard({ slot, stealer, onCorrect, children }: Props) {
  const { sideName } = useTable();
  const { activity, result, steal_answer } = slot;
  const fate =
    result === "stolen" ? t.stolenBy(sideName(stealer)) : party.results[result ?? "missed"];
  const close = slot.guesses.filter((guess) => guess.close).pop();
  const wrong = slot.best_wrong.filter((guess) => !guess.close).map((guess) => guess.text);
  const face = (
    <>
      <span class="review-icon">{activity ? <ActivityIcon activity={activity} /> : <Minus />}</span>
      {children}
      <span class="review-word">
        <bdi class="display">{slot.word}</bdi>
        <small>
          {activity ? `${activities[activity].name} · ${fate}` : t.unplayed}
          {steal_answer !== null && result === "missed" && `. ${stealing.answered(steal_answer)}`}
        </small>
        {close && result !== "guessed" && <small>{t.cameClose(close.text)}</small>}
        {wrong.length > 0 && (
          <small class="review-wrong">{show.alsoGuessed(wrong.join(", "))}</small>
        )}
        {slot.overruled.length > 0 && (
          <small>{performing.overruled(slot.overruled.join(" "))}</small>
        )}
      </span>
      <b class="display">{slot.points ? `+${slot.points}` : 0}</b>
    </>
  );
  if (!onCorrect) return <div class={`review-card ${result}`}>{face}</div>;
  return (
    <button
      type="button"
      class={`review-card ${result}`}
      aria-haspopup="dialog"
      onClick={onCorrect}
    >
      {face}
      <PenLine />
    </button>
  );
}
