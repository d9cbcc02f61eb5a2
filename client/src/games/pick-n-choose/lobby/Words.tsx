import "./words.css";
import { Layers, Shuffle } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../connection/memory";
import { send } from "../../../connection/room";
import type { LobbyView } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { people, useView } from "../../../room/view";
import { Choice } from "../../../ui/fields";
import { useChange } from "../../../ui/hooks";
import { lazy } from "../../../ui/lazy";
import { takeEdit, useOtherTabs } from "../decks/edited";
import { packs } from "../text/house";
import { guestWords, words as t } from "../text/words";

const DeckMix = lazy(() => import("./DeckMix").then((module) => module.DeckMix));
const GuestWords = lazy(() => import("./GuestWords").then((module) => module.GuestWords));

/** The owner's choice of words. */
export function Words({ lobby }: { lobby: LobbyView }) {
  const { settings } = useView().room;
  const [opened, setOpened] = useState(false);
  const mixed = [
    ...lobby.decks.map((deck) => deck.title),
    ...(settings.guest_words ? [t.everyones] : []),
    ...(settings.builtin_deck ? settings.packs.map((id) => packs.names[id]) : []),
  ];
  const usual = mixed.every((name) => name === packs.names.standard);
  return (
    <details class="words" onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>
        {t.summary(lobby.cards)}
        <small class="muted">{usual ? t.own : t.mix(mixed)}</small>
      </summary>
      {opened && <DeckMix mixed={lobby.decks} />}
    </details>
  );
}

/** Asks a guest, or the room by way of the TV, for secret words while they are wanted. */
export function WordsWanted() {
  const view = useView();
  if (!view.room.settings.guest_words) return null;
  if (!view.tv) return <GuestWords />;
  const adders = people(view).filter(({ words }) => words > 0);
  return (
    <p class="note words-wanted">
      <b class="display">{guestWords.title}.</b> {guestWords.onPhones}{" "}
      {guestWords.addedBy(adders.map(({ name }) => name))}
    </p>
  );
}

/** What the owner must see even while the options are shut. It also keeps their decks current. */
export function WordsNeeded({ lobby }: { lobby: LobbyView }) {
  const { code, settings } = useView().room;
  useEffect(() => {
    // Left by "Play it now" on a deck's page.
    const [room, deck] = recall("deck-to-bring")?.split("/") ?? [];
    if (room !== code || !deck) return;
    send({ type: "use-deck", deck }).then(() => remember("deck-to-bring", ""));
  }, [code]);
  const copyEdits = () => {
    for (const { id } of lobby.decks) if (takeEdit(id)) send({ type: "use-deck", deck: id });
  };
  useEffect(copyEdits, [code]);
  useOtherTabs(copyEdits);
  const short = lobby.cards < lobby.cards_a_game;
  const warning = useRef<HTMLElement>(null);
  // It would otherwise appear out of sight, behind the Start button.
  useChange(short, () => {
    const top = (warning.current?.getBoundingClientRect().top ?? 0) - innerHeight / 3;
    warning.current?.closest(".screen")?.scrollBy({ top });
  });
  return (
    <>
      {short && (
        <section ref={warning} class="panel stack">
          <p class="note" role="status">
            {t.short(lobby.cards, lobby.cards_a_game)}
          </p>
          <Choice<typeof settings.shortage>
            label={t.shortage}
            value={settings.shortage}
            options={[
              { value: "top-up", label: t.topUp, icon: Layers },
              { value: "reshuffle", label: t.reshuffle, icon: Shuffle },
            ]}
            onChange={(shortage) => change({ shortage })}
          />
        </section>
      )}
      {settings.guest_words && <GuestWords />}
    </>
  );
}
