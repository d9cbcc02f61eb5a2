import "./decks.css";
import { ChevronLeft, ClipboardPaste, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Refused } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import type { DeckInfo } from "../../../generated/wire";
import { go } from "../../../route";
import { common } from "../../../text/common";
import { Button } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { ACTIVITIES, tint } from "../activities";
import { importing, decks as t } from "../text/decks";
import { Problem } from "./fields";
import { ImportDeck } from "./ImportDeck";

const colourOf = (id: string) =>
  ACTIVITIES[Number.parseInt(id.slice(0, 4), 16) % ACTIVITIES.length] ?? null;

export function DeckList() {
  const { value: kept, failure, reload } = useLoaded(() => api<DeckInfo[]>("decks"));
  const [choosing, setChoosing] = useState(false);
  const dock = (
    <Button kind="primary" icon={ClipboardPaste} onClick={() => setChoosing(true)}>
      {importing.title}
    </Button>
  );
  return (
    <Screen title={t.title} hint={t.hint} dock={dock}>
      <Problem text={failure?.message ?? ""} />
      {failure && <Button onClick={reload}>{t.retry}</Button>}
      {kept?.length === 0 && <p class="deck-drop display centre middle">{t.none}</p>}
      <ul class="deck-list">
        {kept?.map((deck) => (
          <li key={deck.id}>
            <a class="deck-box" href={`#decks/${deck.id}`} style={tint(colourOf(deck.id))}>
              <bdi class="display">{deck.title}</bdi>
              <span class="row">
                <span class="grow">{t.cards(deck.cards)}</span>
                {deck.secret && <Share2 role="img" aria-label={t.isShared} aria-hidden={false} />}
              </span>
            </a>
          </li>
        ))}
      </ul>
      {choosing && (
        <ImportDeck
          action={importing.keep}
          onKept={(deck) => go("decks", deck.id)}
          onClose={() => setChoosing(false)}
        />
      )}
    </Screen>
  );
}

export const AllDecks = () => (
  <div>
    <a class="button quiet" href="#decks">
      <ChevronLeft /> {t.all}
    </a>
  </div>
);

/** A deck that is on its way, or could not be had. */
export function Unopened({ failure, retry }: { failure: Refused | null; retry(): unknown }) {
  return (
    <Screen
      title={failure ? t.failed : common.loading}
      hint={failure?.message}
      top={<AllDecks />}
      dock={failure && <Button onClick={retry}>{t.retry}</Button>}
    />
  );
}
