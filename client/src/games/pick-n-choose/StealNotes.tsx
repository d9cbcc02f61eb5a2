/** The stealing side's secret guesses: noted while the sand runs, and at hand when it has run out. */
import { Lock } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Face } from "../../room/Face";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/fields";
import { toast } from "../../ui/notices";
import { useTable } from "./table";
import { show as t } from "./text/show";

export function NoteEntry({ faceUp }: { faceUp: number | null }) {
  const { game, name, offers, play } = useTable();
  const latest = useRef(-1);
  const begunAt = useRef<number | null>(null);
  if (faceUp !== null && offers("note-steal", faceUp).length > 0) latest.current = faceUp;
  // A guess is about the card that was up when its first letter was typed, not its last.
  function track(event: Event) {
    const { value } = event.target as HTMLInputElement;
    begunAt.current = value ? (begunAt.current ?? latest.current) : null;
  }
  async function note(text: string) {
    const [move] = offers("note-steal", begunAt.current ?? latest.current);
    begunAt.current = null;
    if (!move) toast(t.nothingToNote);
    else if (move.card !== latest.current) toast(t.notedEarlier(move.card + 1));
    return !move || play({ ...move, text });
  }
  const open = offers("note-steal", latest.current).length > 0;
  const notes = game.notes.filter(({ card }) => open && card === latest.current);
  return (
    <div class="stack steal-notes" onInput={track}>
      <p class="small" role="status">
        <Lock /> {notes.length === 0 && t.notesAreSecret}
        {notes.map(({ player, text }) => (
          <span key={player}>
            <Face id={player} /> <span class="unseen">{name(player)}</span> <bdi>{text}</bdi>
          </span>
        ))}
      </p>
      <Entry label={t.noteLabel} action={t.note} onEnter={note} />
    </div>
  );
}

/** Each note is the side's one answer, a tap away. The one that most of them noted comes first. */
export function NotedAnswers({ card }: { card: number }) {
  const { game, offers, play } = useTable();
  const answers = offers("answer-steal", card)
    .filter((move) => move.text)
    .map((move) => ({
      move,
      notes: game.notes.filter((note) => note.card === card && note.text === move.text),
    }))
    .sort((a, b) => b.notes.length - a.notes.length);
  if (answers.length === 0) return null;
  return (
    <div class="row noted-answers">
      {answers.map(({ move, notes }, place) => (
        <Button
          key={move.text}
          grow
          kind={place === 0 ? "primary" : undefined}
          onClick={() => play(move)}
        >
          {notes[0] && <Face id={notes[0].player} />}
          <bdi>{t.answerWith(move.text ?? "")}</bdi>
        </Button>
      ))}
    </div>
  );
}
