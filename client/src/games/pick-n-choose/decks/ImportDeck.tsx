import { Check, Download, Eye, FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { api, download } from "../../../connection/api";
import { randomHex } from "../../../connection/memory";
import type { DeckInfo, DeckPreview, Note } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { decks, importing as t } from "../text/decks";
import { CardList } from "./CardList";
import { Language, Problem, Text } from "./fields";
import { useAction } from "./library";
import { worded } from "./problems";
import { type Choices, Notes, Reading } from "./Reading";

// The server would cut a larger upload off, which a browser reports as a lost connection.
const MEGABYTES = 16;

/** It outlasts the sheet, which the browser's Back closes. */
let unkeptPaste = "";

interface Props {
  /** The button that keeps the deck. */
  action: string;
  /** How many cards a game in this room draws. */
  drawn?: number;
  onKept(deck: DeckInfo): unknown;
  onClose(): void;
}

/** `once` makes a save that is tried again the same deck. */
interface Brought {
  file: Blob;
  name: string;
  once: string;
  preview: DeckPreview;
}

const query = (values: Record<string, string | undefined>) =>
  new URLSearchParams(Object.entries(values).flatMap(([key, text]) => (text ? [[key, text]] : [])));

/** The server knows no room, so it holds a deck against the boxed game. */
function notesForRoom({ notes, cards: { length: cards } }: DeckPreview, drawn: number): Note[] {
  const code = "few-cards";
  const others = notes.filter((note) => note.code !== code);
  if (cards === 0 || cards >= drawn) return others;
  return [...others, { line: null, kind: "doubtful", code, details: { drawn, cards }, text: "" }];
}

/** Paste or pick, look it over, and only then keep it. */
export function ImportDeck(props: Props) {
  const { onClose } = props;
  const [pasted, setPasted] = useState(unkeptPaste);
  const [brought, setBrought] = useState<Brought | null>(null);
  const [once] = useState(() => randomHex(12));
  const [hovering, setHovering] = useState(false);
  const { busy, problem, setProblem, run } = useAction();

  const read = (source: Blob, name = "") =>
    run(async () => {
      if (source.size > MEGABYTES * 2 ** 20) {
        return setProblem(worded("file-size", { most: MEGABYTES }, ""));
      }
      // Copied, so that what is kept is what was previewed, whatever becomes of the file.
      const bytes = await source.arrayBuffer().catch(() => null);
      if (!bytes) return setProblem(t.unreadable);
      const file = new Blob([bytes]);
      const preview = await api<DeckPreview>(`decks/preview?${query({ name })}`, { body: file });
      setBrought({ file, name, once, preview });
    });

  if (brought) return <Preview {...props} brought={brought} onBack={() => setBrought(null)} />;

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
            onInput={(event) => {
              unkeptPaste = event.currentTarget.value;
              setPasted(unkeptPaste);
            }}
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
        <Button
          kind="quiet"
          icon={Download}
          onClick={() => download("decks/template.xlsx", t.templateFile)}
        >
          {t.template}
        </Button>
      </div>
      <div class="deck-dock stack">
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
      </div>
    </Sheet>
  );
}

function Preview(props: Props & { brought: Brought; onBack(): void }) {
  const { action, drawn, brought, onKept, onBack, onClose } = props;
  const { file, name, once } = brought;
  const [{ preview, choices }, show] = useState({
    preview: brought.preview,
    choices: {} as Choices,
  });
  // Until they are set by hand, these follow the reading.
  const [title, setTitle] = useState<string>();
  const [language, setLanguage] = useState<string>();
  const { busy, problem, run } = useAction();
  const reading = useAction();
  const waiting = useRef<Choices | null>(null);

  // A choice made during a reading is read next, so that none is lost.
  const choose = (chosen: Choices) => {
    waiting.current = chosen;
    reading.run(async () => {
      for (let choices = waiting.current; choices; choices = waiting.current) {
        waiting.current = null;
        const path = `decks/preview?${query({ name, language, ...choices })}`;
        show({ preview: await api<DeckPreview>(path, { body: file }), choices });
      }
    });
  };
  const keep = () =>
    run(async () => {
      const labels = {
        title: (title ?? preview.title) || " ",
        language: language ?? preview.language,
      };
      const path = `decks?${query({ name, once, ...labels, ...choices })}`;
      await onKept(await api<DeckInfo>(path, { body: file }));
      if (!name) unkeptPaste = "";
      onClose();
    });
  const { cards, arrangement } = preview;
  const wordless =
    arrangement?.layout === "table" && arrangement.columns.every(({ role }) => role !== "word");
  return (
    <Sheet wide title={t.found(cards.length)} onClose={onClose}>
      <div class="deck-pair">
        <Text label={decks.name} value={title ?? preview.title} onChange={setTitle} />
        <Language
          label={decks.language}
          value={language ?? preview.language}
          onChange={setLanguage}
        />
      </div>
      <Reading preview={preview} choices={choices} onChoose={choose} />
      <Problem text={reading.problem || (wordless ? worded("no-word-column", {}, "") : "")} />
      <Notes notes={drawn ? notesForRoom(preview, drawn) : preview.notes} />
      {cards.length > 0 && <CardList cards={cards} />}
      <div class="deck-dock stack">
        <Problem text={problem} />
        <div class="row">
          <Button onClick={onBack}>{t.back}</Button>
          <Button
            grow
            kind="primary"
            icon={Check}
            disabled={busy || reading.busy || cards.length === 0}
            onClick={keep}
          >
            {reading.busy ? t.reading : action}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
