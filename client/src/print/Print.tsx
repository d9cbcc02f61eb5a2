import "./print.css";
import { Check, Hourglass, Printer, TriangleAlert } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Refused, request, save, UNREACHABLE } from "../connection/api";
import type { GameId, PrintOrder } from "../generated/wire";
import { games } from "../room/gameList";
import { print as t } from "../text/print";
import { Button } from "../ui/Button";
import { Choice, Toggle } from "../ui/fields";
import { Page, Screen } from "../ui/Screen";
import type { Printable, Remedy } from "./printable";

type Paper = keyof typeof t.papers;
type Outcome = { state: "making" | "done" | "failed"; text: string; remedy?: Remedy };

type Printed = Printable & { value: GameId; label: string };

const PAPERS = (["a4", "letter"] as const).map((value) => ({ value, label: t.papers[value] }));
const ICONS = { making: Hourglass, done: Check, failed: TriangleAlert };

const usualPaper = (): Paper => (/-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4");

/** The print page, once every game's options have arrived. */
export async function loadPrintPage() {
  const loading = games.flatMap(({ id, box, print }) =>
    print ? [print().then((code) => ({ ...code, value: id, label: box.title }))] : [],
  );
  const printed = await Promise.all(loading);
  return ({ subject }: { subject: string }) => <Print printed={printed} subject={subject} />;
}

function Print({ printed, subject }: { printed: Printed[]; subject: string }) {
  const first = (printed.find(({ subjects }) => subjects?.includes(subject)) ?? printed[0])?.value;
  const [game, setGame] = useState(first);
  const [paper, setPaper] = useState(usualPaper);
  const [backs, setBacks] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const leaving = useRef(new AbortController());
  useEffect(() => () => leaving.current.abort(), []);

  // Every game's hook runs every time, so each keeps its choices while another is on show.
  const options = printed.map(({ value, usePrintOptions }) =>
    usePrintOptions(value === first ? subject : ""),
  )[printed.findIndex(({ value }) => value === game)];
  if (!game || !options) return null;
  const { holds, sheets, fields, order, footer } = options;
  const usual: PrintOrder = { game, paper, backs, ...order };

  async function make(change?: Partial<PrintOrder>) {
    const body = { ...usual, ...change };
    const parts = [game, options?.name, paper, backs && t.backsName].filter(Boolean);
    const name = `${parts.join(" ").replace(/[\s/\\:*?"<>|.,…]+/g, "-")}.pdf`;
    setOutcome({ state: "making", text: t.wait });
    try {
      const response = await request("print", { body, signal: leaving.current.signal });
      save(await response.blob(), name);
      setOutcome({ state: "done", text: t.done(name, backs) });
    } catch (error) {
      const { message, reason } = error instanceof Refused ? error : new Refused(UNREACHABLE);
      const remedy = options?.remedy?.(reason);
      setOutcome({ state: "failed", text: remedy?.text ?? message, remedy });
    }
  }

  const making = outcome?.state === "making";
  const Icon = outcome && ICONS[outcome.state];
  const dock = (
    <>
      <p class="muted centre small">{typeof sheets === "number" ? t.sheets(sheets) : sheets}</p>
      <div role="status">
        {outcome && Icon && (
          <p class={`note print-${outcome.state}`}>
            <Icon /> {outcome.text}
          </p>
        )}
      </div>
      {outcome?.remedy && (
        <Button onClick={() => make(outcome.remedy?.order)}>{outcome.remedy.action}</Button>
      )}
      <Button kind="primary" icon={Printer} disabled={making} onClick={() => make()}>
        {making ? t.making : t.make}
      </Button>
    </>
  );
  const cards = (
    <div class="print-cards display" aria-hidden="true">
      {options.cards}
    </div>
  );

  return (
    <Page>
      <Screen title={t.title} hint={t.hint} top={cards} dock={dock}>
        <section class="panel stack">
          <Choice<GameId> label={t.game} options={printed} value={game} onChange={setGame} />
          <p class="muted small">{holds}</p>
          {fields}
          <Choice label={t.paper} options={PAPERS} value={paper} onChange={setPaper} />
          <Toggle label={t.backs} hint={t.backsHint} on={backs} onChange={setBacks} />
        </section>
        {footer}
      </Screen>
    </Page>
  );
}
