import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import { send } from "../../../connection/room";
import type { DeckInfo, DeckView } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { useView } from "../../../room/view";
import { Button } from "../../../ui/Button";
import { Toggle } from "../../../ui/fields";
import { toast } from "../../../ui/notices";
import { useOtherTabs } from "../decks/edited";
import { Language, Problem } from "../decks/fields";
import { ImportDeck } from "../decks/ImportDeck";
import { decks, importing, mix as t } from "../text/decks";
import { Packs } from "./Packs";

export function DeckMix({ mixed }: { mixed: DeckView[] }) {
  const { room, tv } = useView();
  const { builtin_deck, guest_words, language } = room.settings;
  const { value, failure, reload } = useLoaded(() => api<DeckInfo[]>("decks"));
  const [choosing, setChoosing] = useState(false);
  useOtherTabs(reload);
  const kept = value ?? [];
  // A deck that has been deleted, or that an earlier owner brought, can still be taken out.
  const others = mixed.filter(({ id }) => !kept.some((deck) => deck.id === id));

  const use = async ({ id }: { id: string }) => {
    const first = mixed.length === 0 && builtin_deck;
    // Whoever brings their own words means to play them.
    if ((await send({ type: "use-deck", deck: id })) && first) {
      if (await change({ builtin_deck: false })) toast(t.builtinOff);
    }
  };
  const drop = async ({ number }: DeckView) => {
    const last = mixed.length === 1 && !guest_words;
    if ((await send({ type: "drop-deck", number })) && last) change({ builtin_deck: true });
  };

  return (
    <div class="stack">
      <Packs />
      <Button icon={ClipboardPaste} onClick={() => setChoosing(true)}>
        {importing.title}
      </Button>
      <Problem text={failure?.message ?? ""} />
      {[...kept, ...others].map((deck) => {
        const copy = mixed.find(({ id }) => id === deck.id);
        const cards = copy?.cards ?? deck.cards;
        return (
          <Toggle
            key={deck.id}
            label={deck.title}
            hint={cards < deck.cards ? t.sampled(cards, deck.cards) : decks.cards(cards)}
            on={!!copy}
            onChange={() => (copy ? drop(copy) : use(deck))}
          />
        );
      })}
      <Toggle
        label={t.guests}
        hint={t.guestsHint}
        on={guest_words}
        onChange={(guest_words) => change({ guest_words })}
      />
      {guest_words && (
        <Language
          label={t.guestsLanguage}
          value={language}
          onChange={(language) => change({ language })}
        />
      )}
      {kept.length > 0 && !tv && (
        <p class="muted small">
          {t.copies}{" "}
          <a href="#decks" target="_blank" rel="noopener">
            {t.manage}
          </a>
        </p>
      )}
      {choosing && (
        <ImportDeck
          action={importing.use}
          drawn={room.lobby?.cards_a_game}
          onKept={(deck) => Promise.all([reload(), use(deck)])}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
