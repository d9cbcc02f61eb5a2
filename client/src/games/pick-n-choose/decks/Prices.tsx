import { ArrowRight, Coins, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import type { CardFinding, PriceReport } from "../../../generated/wire";
import { common } from "../../../text/common";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { ActivityIcon, tint } from "../activities";
import { prices as t } from "../text/decks";
import { activities } from "../text/party";
import { Problem } from "./fields";
import { useAction } from "./library";

interface Props {
  id: string;
  onChange(): Promise<unknown>;
  onClose(): void;
}

export function Prices({ id, onChange, onClose }: Props) {
  const path = `decks/${id}/prices`;
  const { value: report, failure, reload } = useLoaded(() => api<PriceReport>(path));
  const [most, setMost] = useState(30);
  const { busy, problem, run } = useAction();
  const reprice = (method: string) =>
    run(async () => {
      await api(path, { method });
      await Promise.all([reload(), onChange()]);
    });
  return (
    <Sheet title={t.title} onClose={onClose}>
      <Problem text={problem || (failure?.message ?? "")} />
      {!report && !failure && <p class="muted">{common.loading}</p>}
      {report && (
        <>
          <p class="muted">{t.basis(report.turns, report.cards_seen)}</p>
          {report.cards.length === 0 && <p class="panel">{t.nothing(report.enough)}</p>}
          {report.cards.slice(0, most).map((card) => (
            <Finding key={card.word} card={card} />
          ))}
          {report.cards.length > most && (
            <Button kind="quiet" onClick={() => setMost(most * 4)}>
              {t.more(report.cards.length - most)}
            </Button>
          )}
          <div class="deck-dock stack">
            {report.changes > 0 && (
              <Button kind="primary" icon={Coins} disabled={busy} onClick={() => reprice("PUT")}>
                {t.apply(report.changes)}
              </Button>
            )}
            {report.applied > 0 && (
              <Button icon={Undo2} disabled={busy} onClick={() => reprice("DELETE")}>
                {t.reset}
              </Button>
            )}
          </div>
        </>
      )}
    </Sheet>
  );
}

function Finding({ card }: { card: CardFinding }) {
  return (
    <section class="deck-card">
      <h3 class="deck-word" dir="auto">
        {card.word}
      </h3>
      {card.always_passed && (
        <p>
          <b class="deck-tag skipped">{t.passed(card.passed, card.seen)}</b>
        </p>
      )}
      {card.lines.map((line) => (
        <div key={line.activity} class="deck-finding" style={tint(line.activity)}>
          <p class="row">
            <span class="display grow">
              <ActivityIcon activity={line.activity} /> {activities[line.activity].name}
            </span>
            {line.verdict && <b class={`deck-tag ${line.verdict}`}>{t.verdicts[line.verdict]}</b>}
            <span class="display">
              {line.price}
              {line.suggested !== line.price && (
                <>
                  <span class="unseen"> {t.becomes} </span>
                  <ArrowRight />
                  {line.suggested}
                </>
              )}
            </span>
            {line.printed !== line.price && <small>{t.was(line.printed)}</small>}
          </p>
          {line.tries > 0 && <p class="small">{t.evidence(line)}</p>}
        </div>
      ))}
    </section>
  );
}
