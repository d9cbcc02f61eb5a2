import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { change } from "../../../room/lobby/change";
import { playing, useView } from "../../../room/view";
import { packs as t } from "../text/house";

const HINTS: Partial<Record<string, string>> = t.hints;

const flipped = <Item,>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** Which of the built-in packs are dealt, and who is dealt the Junior pack. */
export function Packs() {
  const view = useView();
  const { settings, lobby } = view.room;
  const dealt = settings.builtin_deck ? settings.packs : [];
  const players = playing(view);
  const all = lobby?.packs ?? [];
  // A pack with no hint is named by its language, and matters most to those who read it.
  const first = all.filter(({ id }) => HINTS[id] || document.documentElement.lang.startsWith(id));
  const others = all.filter((pack) => !first.includes(pack));
  const [othersWereDealt] = useState(others.some(({ id }) => dealt.includes(id)));
  const tiles = (packs: typeof all) => (
    <div class="tiles">
      {packs.map(({ id, cards }) => (
        <Tick
          key={id}
          on={dealt.includes(id)}
          onChange={() => change({ packs: flipped(dealt, id) })}
        >
          {t.names[id]} <small>{HINTS[id] ?? t.cards(cards)}</small>
        </Tick>
      ))}
    </div>
  );
  return (
    <>
      <fieldset class="packs">
        <legend>{t.title}</legend>
        {tiles(first)}
        {others.length > 0 && (
          <details open={othersWereDealt}>
            <summary>{t.otherLanguages}</summary>
            {tiles(others)}
          </details>
        )}
      </fieldset>
      {players.length > 0 && (
        <fieldset class="packs">
          <legend>{t.juniors}</legend>
          <p class="muted small">{t.juniorsHint}</p>
          <div class="row">
            {players.map(({ id, name }) => (
              <Tick
                key={id}
                on={settings.juniors.includes(id)}
                onChange={() => change({ juniors: flipped(settings.juniors, id) })}
              >
                <bdi>{name}</bdi>
              </Tick>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

interface TickProps {
  on: boolean;
  onChange(): unknown;
  children: ComponentChildren;
}

function Tick({ on, onChange, children }: TickProps) {
  return (
    <label class={`option ${on ? "on" : ""}`}>
      <input type="checkbox" checked={on} onChange={onChange} />
      {on && <Check class="tick" />}
      {children}
    </label>
  );
}
