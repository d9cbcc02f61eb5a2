import { Check, Eye, FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../../connection/api";
import type { DeckInfo, DeckPreview, Note } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { decks, importing as t } from "../text/decks";
import { CardList } from "./CardList";
import { Language, Problem, Text } from "./fields";
import { useAction } from "./library";

// The server would cut a larger upload off, which a browser reports as a lost connection.
const MEGABYTES = 16;
const NOTES_AT_A_TIME = 50;

interface Props {
  /** The button that keeps the deck. */
  action: string;
  onKept(deck: DeckInfo): unknown;
  onClose(): void;
}

interface Brought extends DeckPreview {
  file: Blob;
  name: string;
}

/** Paste or pick, look it over, and only then keep it. */
export function ImportDeck({ action, onKept, onClose }: Props) {
  const [pasted, setPasted] = useState("");
  const [brought, setBrought] = useState<Brought | null>(null);
  const [hovering, setHovering] = useState(false);
  const { busy, problem, setProblem, run } = useAction();

  const read = (source: Blob, name = "") =>
    run(async () => {
      if (source.size > MEGABYTES * 2 ** 20) return setProblem(t.tooLarge(MEGABYTES));
      // Copied, so that what is kept is what was previewed, whatever becomes of the file.
      const bytes = await source.arrayBuffer().catch(() => null);
      if (!bytes) return setProblem(t.unreadable);
      const file = new Blob([bytes]);
      const query = new URLSearchParams({ name });
      const preview = await api<DeckPreview>(`decks/preview?${query}`, { body: file });
      setBrought({ ...preview, file, name });
    });

  if (brought) {
    const keep = () =>
      run(async () => {
        const { name, title, language, file } = brought;
        const query = new URLSearchParams({ name, title, language });
        await onKept(await api<DeckInfo>(`decks?${query}`, { body: file }));
        onClose();
      });
    const back = () => {
      setProblem("");
      setBrought(null);
    };
    return (
      <Sheet wide title={t.found(brought.cards.length)} onClose={onClose}>
        <div class="deck-pair">
          <Text
            label={decks.name}
            value={brought.title}
            onChange={(title) => setBrought({ ...brought, title })}
          />
          <Language
            label={decks.language}
            value={brought.language}
            onChange={(language) => setBrought({ ...brought, language })}
          />
        </div>
        <Notes notes={brought.notes} />
        <CardList cards={brought.cards} />
        <div class="deck-dock stack">
          <Problem text={problem} />
          <div class="row">
            <Button onClick={back}>{t.back}</Button>
            <Button grow kind="primary" icon={Check} disabled={busy} onClick={keep}>
              {action}
            </Button>
          </div>
        </div>
      </Sheet>
    );
  }

  const hover = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) read(file, file.name);
  };
  return (
    <Sheet title={t.title} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same. */}
      <div
        class={`deck-drop stack ${hovering ? "hovering" : ""}`}
        onDragOver={hover}
        onDragLeave={hover}
        onDrop={hover}
      >
        <label class="field">
          <span>{t.paste}</span>
          <textarea
            class="input"
            rows={6}
            dir="auto"
            autocapitalize="none"
            placeholder={t.example}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <p class="muted small">{t.formats}</p>
        <label class="button deck-file">
          <FileUp /> {t.pick}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) read(file, file.name);
              // Or the same file, once mended, could not be chosen again.
              input.value = "";
            }}
          />
        </label>
      </div>
      <Problem text={problem} />
      <Button
        kind="primary"
        icon={Eye}
        disabled={busy || !pasted.trim()}
        // The mark says that it is UTF-8, so that the encoding need not be guessed.
        onClick={() => read(new Blob(["\ufeff", pasted]))}
      >
        {busy ? t.reading : t.preview}
      </Button>
    </Sheet>
  );
}

function Notes({ notes }: { notes: Note[] }) {
  const [most, setMost] = useState(NOTES_AT_A_TIME);
  if (notes.length === 0) return null;
  return (
    <details class="panel" open={notes.length <= 6 || undefined}>
      <summary>{t.notes(notes.length)}</summary>
      <ul class="stack deck-notes small">
        {notes.slice(0, most).map((note, place) => (
          <li key={place}>
            <b class={`deck-tag ${note.kind}`}>{t.kinds[note.kind]}</b> {t.note(note)}
          </li>
        ))}
      </ul>
      {notes.length > most && (
        <Button kind="quiet" onClick={() => setMost(most * 4)}>
          {t.moreNotes(notes.length - most)}
        </Button>
      )}
    </details>
  );
}
