import "./cards.css";
import { Check, Sparkles } from "lucide-preact";
import type { SlotView } from "../../generated/wire";
import { ActivityIcon, tint } from "./activities";
import { useTable } from "./table";
import { activities, party as t } from "./text/party";

function describe({ activity, result }: SlotView, card: number): string {
  const state = [activity && activities[activity].name, result && t.results[result]];
  return [t.card(card), ...state.filter(Boolean)].join(", ");
}

/** The turn's five cards. Those that the Host may look at are buttons. */
export function Cards({ faceUp, large }: { faceUp: number | null; large?: boolean }) {
  const { game, offers, play } = useTable();
  return (
    <ol class={`cards ${large ? "large" : ""}`} aria-label={t.cards}>
      {game.slots.map((slot, card) => {
        const [look] = offers("look-at-card", card);
        const kind = slot.result === "guessed" ? "won" : slot.activity ? "begun" : "back";
        const face = (
          <span class="card-face">
            <span class="unseen">{describe(slot, card)}</span>
            {kind === "won" ? (
              <Check />
            ) : slot.activity ? (
              <ActivityIcon activity={slot.activity} />
            ) : (
              <Sparkles />
            )}
            {slot.word && <bdi class={large ? "card-word" : "unseen"}>{slot.word}</bdi>}
            {slot.activity && <b>{slot.worth}</b>}
          </span>
        );
        return (
          <li
            key={`${card}-${kind}`}
            class={`card ${kind} ${card === faceUp ? "up" : ""}`}
            style={{ ...tint(slot.activity), "--place": card }}
          >
            {look ? (
              <button type="button" onClick={() => play(look)}>
                {face}
              </button>
            ) : (
              face
            )}
          </li>
        );
      })}
    </ol>
  );
}
