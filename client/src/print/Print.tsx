import "./print.css";
import { Check, Hourglass, Printer, TriangleAlert } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused, report, request, save, UNREACHABLE } from "../connection/api";
import { recallWish } from "../games/pick-and-pass/lab/saved";
import { ActivityIcon, tint } from "../games/pick-n-choose/activities";
import type { DeckInfo, GameId, PrintOrder } from "../generated/wire";
import { common } from "../text/en/common";
import { print as t } from "../text/en/print";
import { Button } from "../ui/Button";
import { Choice, type Option, Select, Toggle } from "../ui/fields";
import { Page, Screen } from "../ui/Screen";
import { BUILT_IN_CARDS, draftSheets, partySheets } from "./sheets";

type Paper = keyof typeof t.papers;
type Outcome = { state: "making" | "done" | "failed"; text: string };

const GAMES = (["pick-n-choose", "pick-and-pass"] as const).map((value) => ({
  value,
  label: common.games[value],
}));
const PAPERS = (["a4", "letter"] as const).map((value) => ({ value, label: t.papers[value] }));
const RULES = [
  { value: false, label: t.standard },
  { value: true, label: t.fromLab },
];
const SHOWN = ["drawing", "clay", "mime", "hum"] as const;
const ICONS = { making: Hourglass, done: Check, failed: TriangleAlert };

const usualPaper = (): Paper => (/-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4");

/** The built-in deck, this device's own, and any other that the address names. */
function useDecks(linked: string | null): (Option<string | null> & { cards?: number })[] {
  const [kept, setKept] = useState<DeckInfo[]>([]);
  useEffect(() => void api<DeckInfo[]>("decks").then(setKept, report), []);
  const own = kept.map(({ id, title, cards }) => ({
    value: id,
    label: t.kept(title, cards),
    cards,
  }));
  const unlisted = linked && kept.every(({ id }) => id !== linked);
  return [
    { value: null, label: t.builtIn, cards: BUILT_IN_CARDS },
    ...own,
    ...(unlisted ? [{ value: linked, label: t.linked }] : []),
  ];
}

/** `subject` is a deck's id, or "lab" for the variant on the lab's bench. */
export function Print({ subject }: { subject: string }) {
  const linked = subject && subject !== "lab" ? subject : null;
  const [game, setGame] = useState<GameId>(subject === "lab" ? "pick-and-pass" : "pick-n-choose");
  const [deck, setDeck] = useState(linked);
  const [fromLab, setFromLab] = useState(subject === "lab");
  const [paper, setPaper] = useState(usualPaper);
  const [backs, setBacks] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const decks = useDecks(linked);
  const variant = recallWish()?.variant;
  const leaving = useRef(new AbortController());
  useEffect(() => () => leaving.current.abort(), []);

  async function make() {
    const which = game === "pick-n-choose" ? { deck } : fromLab && variant ? { variant } : {};
    const body: PrintOrder = { game, paper, backs, ...which };
    const name = `${game}.pdf`;
    setOutcome({ state: "making", text: t.wait });
    try {
      const response = await request("print", { body, signal: leaving.current.signal });
      save(await response.blob(), name);
      setOutcome({ state: "done", text: t.done(name, backs) });
    } catch (error) {
      const { message } = error instanceof Refused ? error : new Refused(UNREACHABLE);
      setOutcome({ state: "failed", text: message });
    }
  }

  const size = decks.find(({ value }) => value === deck)?.cards;
  const sheets =
    game === "pick-and-pass"
      ? draftSheets(fromLab ? variant : undefined)
      : size && partySheets(size);
  const making = outcome?.state === "making";
  const Icon = outcome && ICONS[outcome.state];
  const dock = (
    <>
      <p class="muted centre small">{sheets ? t.sheets(sheets) : t.sheetsUnknown}</p>
      <div role="status">
        {outcome && Icon && (
          <p class={`note print-${outcome.state}`}>
            <Icon /> {outcome.text}
          </p>
        )}
      </div>
      <Button kind="primary" icon={Printer} disabled={making} onClick={make}>
        {making ? t.making : t.make}
      </Button>
    </>
  );
  const cards = (
    <div class="print-cards display" aria-hidden="true">
      {SHOWN.map((activity, place) => (
        <span key={activity} style={tint(activity)}>
          {game === "pick-n-choose" ? <ActivityIcon activity={activity} /> : place + 1}
        </span>
      ))}
    </div>
  );

  return (
    <Page>
      <Screen title={t.title} hint={t.hint} top={cards} dock={dock}>
        <section class="panel stack">
          <Choice label={t.game} options={GAMES} value={game} onChange={setGame} />
          <p class="muted small">{t.holds[game]}</p>
          {game === "pick-n-choose" ? (
            <>
              <Select label={t.deck} options={decks} value={deck} onChange={setDeck} />
              <a href="#decks">{t.ownWords}</a>
            </>
          ) : (
            <>
              {variant && (
                <Choice label={t.rules} options={RULES} value={fromLab} onChange={setFromLab} />
              )}
              <a href="#lab">{t.toLab}</a>
            </>
          )}
          <Choice label={t.paper} options={PAPERS} value={paper} onChange={setPaper} />
          <Toggle label={t.backs} hint={t.backsHint} on={backs} onChange={setBacks} />
        </section>
        <p class="muted centre">{t.companionHint}</p>
        <a class="button" href="#companion">
          <Hourglass />
          {t.companion}
        </a>
      </Screen>
    </Page>
  );
}
