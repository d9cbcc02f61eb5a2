/** What passes between the Host and the guessers: typed clues, guesses and gestures. */
import { Check, Flame, RotateCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { attempt } from "../../connection/room";
import type { GiveClue, PerformingView, SlotView } from "../../generated/wire";
import { Face } from "../../room/Face";
import { explain } from "../../text/refusals";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/fields";
import { useChange, useMoment } from "../../ui/hooks";
import { announce, toast } from "../../ui/notices";
import { sound } from "../../ui/sound";
import { useTable } from "./table";
import { performing as t } from "./text/party";

const GESTURE_ICONS = { "keep-going": RotateCw, almost: Flame };

export function Gestures() {
  const { game, offers, play, holds } = useTable();
  // Round one tablet there is no other screen to show them on.
  if (game.guessers.every((guesser) => holds([guesser]))) return null;
  return (
    <>
      {offers("make-gesture").map((move) => (
        <Button key={move.gesture} icon={GESTURE_ICONS[move.gesture]} onClick={() => play(move)}>
          {t.gestures[move.gesture]}
        </Button>
      ))}
    </>
  );
}

export function GestureBubble({ phase }: { phase: PerformingView }) {
  const [gesture, show] = useMoment<PerformingView["gesture"]>(2500);
  useChange(phase.gestures, () => {
    if (!phase.gesture) return;
    show(phase.gesture);
    announce(t.gestures[phase.gesture]);
    sound("join");
  });
  if (!gesture) return null;
  const Icon = GESTURE_ICONS[gesture];
  return (
    <p key={phase.gestures} class="gesture display">
      <Icon /> {t.gestures[gesture]}
    </p>
  );
}

/** The newest first. The Host can tap any of them to accept it. */
export function Guesses({ slot }: { slot: SlotView }) {
  const { game, name, offers, play } = useTable();
  const [accept] = offers("mark-guessed");
  if (!game.style.typing) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone.
    <ol class="guesses" aria-label={t.guesses} aria-live="polite" tabIndex={0}>
      {[...slot.guesses].reverse().map(({ number, player, text, close }) => {
        const line = (
          <>
            <Face id={player} />
            <small>{name(player)}</small> <bdi>{text}</bdi>
            {close && (
              <b>
                {" "}
                <Flame /> {t.close}
              </b>
            )}
          </>
        );
        return (
          <li key={number} class={close ? "close" : ""}>
            {accept ? (
              <button
                type="button"
                title={t.accept(text)}
                onClick={() => play({ ...accept, number })}
              >
                {line}
              </button>
            ) : (
              line
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The Host's list, with the newest close guess held still beside it while the others move on. */
export function HostsGuesses({ slot }: { slot: SlotView }) {
  const { game, offers, play } = useTable();
  const [accept] = offers("mark-guessed");
  if (!game.style.typing) return null;
  const close = slot.guesses.filter((guess) => guess.close);
  // The same guess made again is no news, and belongs to whoever made it first.
  const pinned = close.filter((guess) => guess === close.find((g) => g.text === guess.text)).pop();
  return (
    <div class="hosts-guesses">
      {pinned && accept && (
        <button
          type="button"
          class="close-guess"
          onClick={() => play({ ...accept, number: pinned.number })}
        >
          <b>
            <Check /> {t.acceptClose}
          </b>{" "}
          <bdi>{pinned.text}</bdi>
        </button>
      )}
      <Guesses slot={slot} />
    </div>
  );
}

export function GuessEntry() {
  const { offers, move } = useTable();
  const [offer] = offers("make-guess");
  const guess = async (text: string) => {
    const reason = offer && (await attempt(move({ ...offer, text })));
    // A guess at a card that has gone is dropped, or it would be in the way of the next one.
    if (reason === undefined || reason?.code === "face-down") toast(t.noCard);
    else if (reason) toast(explain(reason));
    return !reason || reason.code === "face-down";
  };
  return <Entry label={t.guess} action={t.send} onEnter={guess} />;
}

export function ClueEntry() {
  const { game, offers, move } = useTable();
  const [objection, setObjection] = useState<{ text: string; insist?: GiveClue } | null>(null);
  const [offer] = offers("give-clue");
  if (!offer) return null;
  const give = async (clue: GiveClue) => {
    const reason = await attempt(move(clue));
    const insist = reason?.code === "shares-root" ? { ...clue, insist: true } : undefined;
    setObjection(reason && { text: explain(reason), insist });
    return !reason || !!insist;
  };
  const insist = objection?.insist;
  return (
    <div class="stack">
      <Entry
        label={t.clue(game.slots[offer.card]?.words_left ?? 1)}
        action={t.giveClue}
        onEnter={(text) => give({ ...offer, text })}
      />
      <div role="alert">
        {objection && (
          <p class="note row">
            <span class="grow">
              {insist && <bdi>“{insist.text}”: </bdi>}
              {objection.text}
            </span>
            {insist && <Button onClick={() => give(insist)}>{t.insist}</Button>}
          </p>
        )}
      </div>
    </div>
  );
}
