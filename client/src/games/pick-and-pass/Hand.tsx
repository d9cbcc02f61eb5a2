import "./hand.css";
import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../../connection/room";
import type { DraftView } from "../../generated/wire";
import { useView } from "../../room/view";
import { Button } from "../../ui/Button";
import { sound } from "../../ui/sound";
import { PlayingCard } from "./PlayingCard";
import { lastPass } from "./seating";
import { draft as t } from "./text/draft";

/** More cards than this in one fan would each be narrower than a thumb. */
const FAN = 6;

/** One round's hand. A tap only lifts a card, since the table's last pick cannot be taken back. */
export function Hand({ game }: { game: DraftView }) {
  const { move } = useView();
  const [touched, setTouched] = useState<string | null>(null);
  const { hand, pick, round } = game;
  const lifted = touched ?? pick;
  const half = Math.ceil(hand.length / 2);
  const fans = hand.length > FAN ? [hand.slice(0, half), hand.slice(half)] : [hand];
  const lift = (card: string) => {
    sound("tick");
    setTouched(card);
  };
  const keep = (event: Event) => {
    event.preventDefault();
    if (lifted !== null) send(move({ type: "pick-card", round, card: lifted }));
  };
  return (
    <form class="stack" onSubmit={keep}>
      <fieldset class="hand" style={{ "--way": lastPass(game), "--fans": fans.length }}>
        <legend class="unseen">{t.hand}</legend>
        {round > 1 && (
          <div class="leaving" aria-hidden="true">
            {hand.map((card) => (
              <PlayingCard key={card} card={null} />
            ))}
          </div>
        )}
        {fans.map((fan) => (
          <div key={fan[0]} class="fan">
            {fan.map((card, place) => (
              <label
                key={card}
                class={card === lifted ? "lifted" : ""}
                style={{ "--lean": place - (fan.length - 1) / 2, "--place": place }}
              >
                <input
                  type="radio"
                  name="card"
                  value={card}
                  checked={card === lifted}
                  onChange={() => lift(card)}
                />
                <span>
                  <PlayingCard card={card} />
                  {card === pick && <Check />}
                </span>
              </label>
            ))}
          </div>
        ))}
      </fieldset>
      {lifted !== null && lifted === pick ? (
        <p class="keeping display">
          <Check /> {t.keeping(pick)}
        </p>
      ) : (
        <Button submit kind="primary" disabled={lifted === null}>
          {lifted === null ? t.tapFirst : pick === null ? t.keep(lifted) : t.keepInstead(lifted)}
        </Button>
      )}
    </form>
  );
}
