/** The word game's part of the class report: see `Reporter`. */
import { Check, Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, report as complain } from "../../connection/api";
import { randomHex } from "../../connection/memory";
import type { DeckInfo, GameReport, PartyReport } from "../../generated/wire";
import { dayOf } from "../../nights/dates";
import type { ReportSheet } from "../../nights/reporter";
import { Button } from "../../ui/Button";
import { activities } from "./text/party";
import { report as t } from "./text/report";

const own = ({ tables }: GameReport) => tables[0] as PartyReport;

export const sheets = (report: GameReport): ReportSheet[] => [
  {
    title: t.words,
    note: t.note,
    header: [t.word, t.result, t.seconds, t.how, t.clues, t.wrong, t.host, t.turn],
    rows: own(report).words.map((each) => [
      each.word,
      t.results[each.result],
      each.time === null ? "" : Math.ceil(each.time / 1000),
      each.activity ? activities[each.activity].name : t.untried,
      each.clues.join(", "),
      each.wrong_guesses.join(", "),
      each.host ?? "",
      each.turn,
    ]),
  },
];

export function Action({ report, path }: { report: GameReport; path: string }) {
  const [once] = useState(() => randomHex(12));
  const [deck, setDeck] = useState<DeckInfo | null>(null);
  const { missed } = own(report);
  if (missed === 0) return null;
  if (deck) {
    return (
      <a class="button go" href={`#decks/${deck.id}`}>
        <Check /> {t.openDeck}
      </a>
    );
  }
  const body = { title: t.deckTitle(dayOf(report.started)), once };
  const make = () => api<DeckInfo>(`${path}/missed-words`, { body }).then(setDeck, complain);
  return (
    <Button icon={Layers} onClick={make}>
      {t.makeDeck(missed)}
    </Button>
  );
}
