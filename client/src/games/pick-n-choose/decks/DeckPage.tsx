import { Coins, Download, Play, Plus, Printer, Share2, Tag, Trash, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, download, report } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import type { CardEdited, CardForm, KeptCard, OpenDeck, Relabel } from "../../../generated/wire";
import { go } from "../../../route";
import { Button } from "../../../ui/Button";
import { useChange } from "../../../ui/hooks";
import { toast } from "../../../ui/notices";
import { Screen } from "../../../ui/Screen";
import { Confirm, Sheet } from "../../../ui/Sheet";
import { editor, decks as t } from "../text/decks";
import { CardEditor, formOf } from "./CardEditor";
import { CardList } from "./CardList";
import { AllDecks, Unopened } from "./DeckList";
import { noteEdit } from "./edited";
import { Language, Problem, Text } from "./fields";
import { changedElsewhere, playNow, useAction } from "./library";
import { Prices } from "./Prices";
import { Share } from "./Sharing";

type Open = "share" | "download" | "prices" | "rename" | "delete" | { card: KeptCard | null };

export function DeckPage({ id }: { id: string }) {
  const path = `decks/${encodeURIComponent(id)}`;
  const { value: deck, failure, reload, set } = useLoaded(() => api<OpenDeck>(path));
  const [open, setOpen] = useState<Open | null>(null);
  const [deleted, setDeleted] = useState<KeptCard | null>(null);
  useChange(deck?.info.revision, (_, before) => before && noteEdit(id));
  if (!deck) return <Unopened failure={failure} retry={reload} />;
  const { info, usual } = deck;
  const close = () => setOpen(null);

  const edit = async (was: KeptCard | null, form: CardForm | null, restores?: KeptCard) => {
    const done = await api<CardEdited>(`${path}/cards`, { body: { was, card: form, restores } });
    const now = done.card ? [done.card] : [];
    if (done.info.revision !== info.revision + 1) await reload();
    else if (!was) set({ ...deck, info: done.info, cards: [...deck.cards, ...now] });
    else
      set({
        ...deck,
        info: done.info,
        cards: deck.cards.flatMap((c) => (c.word === was.word ? now : c)),
      });
    setDeleted(done.card ? null : was);
    if (done.card) toast(editor.saved(done.card.word));
  };
  const remove = () => api(path, { method: "DELETE" }).then(() => go("decks"), report);

  const dock = (
    <>
      <div role="status">
        {deleted && (
          <p class="panel row">
            <span class="grow">{editor.removed(deleted.word)}</span>
            <Button
              icon={Undo2}
              onClick={() => edit(null, formOf(deleted, usual), deleted).catch(report)}
            >
              {editor.undo}
            </Button>
          </p>
        )}
      </div>
      <Button kind="primary" icon={Play} onClick={() => playNow(id)}>
        {t.play}
      </Button>
    </>
  );
  return (
    <Screen
      class="wide"
      title={info.title}
      hint={t.cards(info.cards)}
      top={<AllDecks />}
      dock={dock}
    >
      <div class="deck-tools">
        <Button icon={Plus} onClick={() => setOpen({ card: null })}>
          {editor.add}
        </Button>
        <Button icon={Share2} onClick={() => setOpen("share")}>
          {t.share}
        </Button>
        <Button icon={Download} onClick={() => setOpen("download")}>
          {t.download}
        </Button>
        <a class="button" href={`#print/${id}`}>
          <Printer /> {t.print}
        </a>
        <Button icon={Coins} onClick={() => setOpen("prices")}>
          {t.prices}
        </Button>
        <Button icon={Tag} onClick={() => setOpen("rename")}>
          {t.rename}
        </Button>
      </div>
      <CardList cards={deck.cards} onEdit={(card) => setOpen({ card })} />
      <div class="row centre">
        <Button kind="danger" icon={Trash} onClick={() => setOpen("delete")}>
          {t.removeDeck}
        </Button>
      </div>
      {open && typeof open === "object" && (
        <CardEditor card={open.card} usual={usual} edit={edit} reload={reload} onClose={close} />
      )}
      {open === "share" && (
        <Share
          deck={deck}
          onChange={(secret) => set({ ...deck, info: { ...info, secret } })}
          onClose={close}
        />
      )}
      {open === "download" && (
        <Sheet title={t.download} onClose={close}>
          <p>{t.downloadHint}</p>
          {(["xlsx", "csv"] as const).map((type) => (
            <Button
              key={type}
              icon={Download}
              onClick={() => download(`${path}/deck.${type}`, `${info.title}.${type}`)}
            >
              {t[type]}
            </Button>
          ))}
        </Sheet>
      )}
      {open === "prices" && <Prices id={id} onChange={reload} onClose={close} />}
      {open === "rename" && <Rename deck={deck} reload={reload} onClose={close} />}
      {open === "delete" && (
        <Confirm
          question={t.removeQuestion(info.title)}
          action={t.remove}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </Screen>
  );
}

interface RenameProps {
  deck: OpenDeck;
  reload(): Promise<OpenDeck | null>;
  onClose(): void;
}

function Rename({ deck: { info }, reload, onClose }: RenameProps) {
  const [title, setTitle] = useState(info.title);
  const [language, setLanguage] = useState(info.language);
  const { busy, problem, setProblem, run } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const body: Relabel = { revision: info.revision, title, language };
      try {
        await api(`decks/${info.id}`, { method: "PATCH", body });
        await reload();
        onClose();
      } catch (error) {
        const latest = changedElsewhere(error) && (await reload());
        if (!latest) throw error;
        setProblem(t.renamedElsewhere(latest.info.title));
      }
    });
  };
  return (
    <Sheet title={t.rename} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Text label={t.name} value={title} onChange={setTitle} />
        <Language label={t.language} value={language} onChange={setLanguage} />
        <Problem text={problem} />
        <Button submit kind="primary" disabled={busy}>
          {t.save}
        </Button>
      </form>
    </Sheet>
  );
}
