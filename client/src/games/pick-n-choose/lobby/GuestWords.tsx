import { Eye, EyeOff, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { latestView, send } from "../../../connection/room";
import { Player } from "../../../room/Player";
import { people, useView } from "../../../room/view";
import { cover } from "../../../text/room";
import { Button } from "../../../ui/Button";
import { Entry } from "../../../ui/fields";
import { Sheet } from "../../../ui/Sheet";
import { guestWords as t } from "../text/words";

export function GuestWords() {
  const view = useView();
  const { you, tv } = view;
  const seated = you.seats.length > 0 && !tv;
  return (
    <section class="panel stack guest-words">
      <h2>{t.title}</h2>
      <p class="muted small">{seated ? t.hint : t.onPhones}</p>
      {seated && (you.seats.length > 1 ? <SharedDevice /> : <SecretBox />)}
      <ul class="row" aria-label={t.tally}>
        {people(view).map(({ id, words }) => (
          <li key={id}>
            <Player id={id} /> <small class="muted">{t.added(words)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Commas part words, except within a number such as 20,000. */
const wordsIn = (text: string) =>
  text
    .split(/,(?!\d{3})|[;，、；،\t]/)
    .map((word) => word.trim())
    .filter(Boolean);

/** The box holds one line, and a browser would run several pasted lines into one word. */
function pasteAsList(event: ClipboardEvent) {
  const lines =
    event.clipboardData
      ?.getData("text")
      .trim()
      .split(/\s*[\r\n]\s*/) ?? [];
  if (lines.length < 2 || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const box = event.target;
  const words = lines.map((line) => line.replace(/^(\d+[.)]|[-*•])\s+/, ""));
  // Parted by semicolons, since a comma before three digits is taken for part of a number.
  box.setRangeText(words.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function SecretBox() {
  const { you } = useView();
  const last = useRef(Promise.resolve(true));
  // A command sets the whole list, so each waits for the view that the one before has brought.
  const revise = (revised: (words: string[]) => string[]) => {
    last.current = last.current.then(() => {
      const now = latestView.peek()?.you;
      return now?.player === you.player && send({ type: "add-words", words: revised(now.words) });
    });
    return last.current;
  };
  return (
    <>
      <div onPaste={pasteAsList}>
        <Entry
          maxLength={1000}
          label={t.label}
          action={t.add}
          onEnter={(text) => revise((all) => [...all, ...wordsIn(text)])}
        />
      </div>
      {you.words.length > 0 && (
        <ul class="row" aria-label={t.yours}>
          {you.words.map((word) => (
            <li key={word} class="secret display">
              <bdi>{word}</bdi>
              <Button
                kind="quiet"
                icon={X}
                label={t.remove(word)}
                onClick={() => revise((all) => all.filter((other) => other !== word))}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function SharedDevice() {
  const { you, name } = useView();
  const [seat, setSeat] = useState<number | null>(null);
  const exposed = you.player !== null && you.player !== seat;
  useEffect(() => {
    // On closing the sheet, and after a reload that left a seat uncovered.
    if (exposed) send({ type: "uncover", player: null });
  }, [exposed]);
  const close = () => setSeat(null);
  return (
    <div class="row">
      {you.seats.map((id) => (
        <Button key={id} grow onClick={() => setSeat(id)}>
          {t.whose(name(id))}
        </Button>
      ))}
      {seat !== null && (
        <Sheet
          title={you.player === seat ? t.whose(name(seat)) : cover.title(name(seat))}
          onClose={close}
        >
          {you.player === seat ? (
            <>
              <SecretBox />
              <Button kind="primary" icon={EyeOff} onClick={close}>
                {t.done}
              </Button>
            </>
          ) : (
            <>
              <p>{cover.hint}</p>
              <Button
                kind="primary"
                icon={Eye}
                onClick={() => send({ type: "uncover", player: seat })}
              >
                {cover.uncover(name(seat))}
              </Button>
            </>
          )}
        </Sheet>
      )}
    </div>
  );
}
