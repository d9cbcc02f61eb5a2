import { BookOpen, Download, FolderOpen, Printer, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, download, Refused, report } from "../../../connection/api";
import type { GameId, OpenedDesign, Variant } from "../../../generated/wire";
import { gameOf } from "../../../room/gameList";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/notices";
import { files as t } from "../text/lab";
import { blobOf, type OpenFile, toBase64 } from "./saved";

export interface Opened extends OpenedDesign {
  file: OpenFile;
  /** It is the file already being worked on, so the lab's rules are newer than its own. */
  again: boolean;
}

const GAMES: GameId[] = ["pick-and-pass", "pick-n-choose"];

const query = (variant: Variant) =>
  new URLSearchParams(
    Object.entries(variant).map(([key, value]) => ["set", `${key}=${value ?? "auto"}`]),
  );

/** With a variant, the file's steps are rewritten to match it. */
export const saveFile = (file: OpenFile, variant?: Variant) =>
  download(`designs/save?${variant ? query(variant) : ""}`, file.name.replace(/(\.\w+)?$/, ".md"), {
    body: blobOf(file),
  });

/** Opens files that are given to `open`, or dropped on the page. */
export function useOpening() {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [busy, setBusy] = useState(false);
  const [dragging, setDragging] = useState(false);

  async function open(blob: Blob, name: string, again = false) {
    setBusy(true);
    try {
      // A folder fails here, where sending it would look like a broken connection.
      await blob.slice(0, 1).arrayBuffer();
      const answer = await api<OpenedDesign>("designs/open", { body: blob });
      const base64 = toBase64(await blob.arrayBuffer());
      setOpened({ ...answer, again, file: { name, title: answer.design.title, base64 } });
    } catch (error) {
      if (!(error instanceof Refused)) toast(t.unreadable);
      else if (error.reason.code === "too-large") toast(t.tooLarge(name));
      else report(error);
    } finally {
      setBusy(false);
    }
  }

  useEffect(() => {
    const hear = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) open(file, file.name);
    };
    const events = ["dragover", "dragleave", "drop"] as const;
    for (const name of events) addEventListener(name, hear);
    return () => {
      for (const name of events) removeEventListener(name, hear);
    };
  }, []);

  return { opened, busy, dragging, open, close: () => setOpened(null) };
}

type Opening = ReturnType<typeof useOpening>;

interface Props {
  /** Missing while the settings cannot be played. */
  variant?: Variant;
  opening: Opening;
}

export function Files({ variant, opening, onPrint }: Props & { onPrint(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const save = () =>
    variant && download(`designs/pick-and-pass?${query(variant)}`, "pick-and-pass-variant.md");
  return (
    <section class="panel stack lab-files">
      <h2>{t.title}</h2>
      <div class="row">
        <Button grow icon={Printer} disabled={!variant} onClick={onPrint}>
          {t.print}
        </Button>
        <Button grow icon={Download} disabled={!variant} onClick={save}>
          {t.save}
        </Button>
      </div>
      <Button icon={FolderOpen} disabled={opening.busy} onClick={() => input.current?.click()}>
        {opening.busy ? t.opening : t.open}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) opening.open(file, file.name);
          // Or choosing the same file again, once edited, would do nothing.
          currentTarget.value = "";
        }}
      />
      <p class="muted small centre lab-drop-hint">{t.drop}</p>
      <h3>{t.builtIn}</h3>
      <div class="row">
        {GAMES.map((game) => (
          <Button
            key={game}
            grow
            icon={Download}
            onClick={() => download(`designs/${game}`, `${game}.md`)}
          >
            {gameOf(game).box.title}
          </Button>
        ))}
      </div>
    </section>
  );
}

interface OpenFileProps extends Props {
  file: OpenFile;
  onPutAway(): void;
}

export function OpenFilePanel({ file, variant, opening, onPutAway }: OpenFileProps) {
  return (
    <section class="panel stack lab-files">
      <h2>{t.working(file.title)}</h2>
      <div class="row">
        <Button grow icon={Download} disabled={!variant} onClick={() => saveFile(file, variant)}>
          {t.saveBack}
        </Button>
        <Button grow icon={BookOpen} onClick={() => opening.open(blobOf(file), file.name, true)}>
          {t.read}
        </Button>
        <Button grow icon={X} onClick={onPutAway}>
          {t.putAway}
        </Button>
      </div>
      <p class="muted small">{t.saveBackHint}</p>
    </section>
  );
}
