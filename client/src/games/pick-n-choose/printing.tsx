import { Hourglass } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, report } from "../../connection/api";
import type { DeckInfo, HouseRules } from "../../generated/wire";
import { CARDS_A_SHEET, type PrintOptions } from "../../print/printable";
import { type Option, Select } from "../../ui/fields";
import { ActivityIcon, tint } from "./activities";
import { worded } from "./decks/problems";
import { LENGTHS } from "./lobby/lengths";
import { TeamCount, TurnFields } from "./lobby/RuleFields";
import { more } from "./text/house";
import { print as t } from "./text/print";

const BUILT_IN_CARDS = 384;
/** The rules, the Wheel and the score sheets. */
const OTHER_SHEETS = 3;

/** The built-in deck, this device's own, and any other that the address names. */
function useDecks(linked: string): (Option<string | null> & { cards?: number; title?: string })[] {
  const [kept, setKept] = useState<DeckInfo[]>([]);
  useEffect(() => void api<DeckInfo[]>("decks").then(setKept, report), []);
  const unlisted = linked && kept.every(({ id }) => id !== linked);
  return [
    { value: null, label: t.builtIn, cards: BUILT_IN_CARDS },
    ...kept.map(({ id, title, cards }) => ({
      value: id,
      label: t.kept(title, cards),
      cards,
      title,
    })),
    ...(unlisted ? [{ value: linked, label: t.linked }] : []),
  ];
}

/** `linked` is a deck's id. */
export function usePrintOptions(linked: string): PrintOptions {
  const [deck, setDeck] = useState(linked || null);
  const [house, setHouse] = useState<HouseRules & { teams: number }>({ ...LENGTHS.box, teams: 2 });
  const decks = useDecks(linked);
  const size = decks.find(({ value }) => value === deck)?.cards;
  return {
    holds: t.holds,
    cards: (["drawing", "clay", "mime", "hum"] as const).map((activity) => (
      <span key={activity} style={tint(activity)}>
        <ActivityIcon activity={activity} />
      </span>
    )),
    sheets: size ? OTHER_SHEETS + Math.ceil(size / CARDS_A_SHEET) : t.sheetsUnknown,
    name: decks.find(({ value }) => value === deck)?.title,
    remedy: ({ details, message }) =>
      details.problem === "unprintable"
        ? {
            text: worded(details.problem, details, message),
            action: t.leaveOut(Number(details.cards)),
            order: { leave_out: true },
          }
        : undefined,
    order: { deck, house },
    fields: (
      <>
        <Select label={t.deck} options={decks} value={deck} onChange={setDeck} />
        <a href="#decks">{t.ownWords}</a>
        <details class="panel">
          <summary>{more.rules}</summary>
          <div class="stack">
            <TurnFields rules={house} onChange={(changes) => setHouse({ ...house, ...changes })} />
            <TeamCount teams={house.teams} onChange={(teams) => setHouse({ ...house, teams })} />
          </div>
        </details>
      </>
    ),
    footer: (
      <>
        <p class="muted centre">{t.companionHint}</p>
        <a class="button" href="#companion">
          <Hourglass />
          {t.companion}
        </a>
      </>
    ),
  };
}
