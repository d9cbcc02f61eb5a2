import { Copy, Link, Link2Off } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import { randomHex } from "../../../connection/memory";
import type { DeckInfo, OpenDeck, SharedDeck } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { ShareLink } from "../../../ui/ShareLink";
import { Sheet } from "../../../ui/Sheet";
import { sharing as t } from "../text/decks";
import { CardList } from "./CardList";
import { AllDecks, Unopened } from "./DeckList";
import { Problem } from "./fields";
import { useAction } from "./library";

interface Props {
  deck: OpenDeck;
  onChange(secret: string | null): void;
  onClose(): void;
}

export function Share({ deck: { info, address }, onChange, onClose }: Props) {
  const { busy, problem, run } = useAction();
  const link = (method: string) =>
    run(async () => onChange((await api<DeckInfo>(`decks/${info.id}/link`, { method })).secret));
  const url = `${address}#decks/${info.id}/${info.secret}`;
  return (
    <Sheet title={t.title} onClose={onClose}>
      <p>{t.about}</p>
      <Problem text={problem} />
      {info.secret ? (
        <>
          <ShareLink label={t.link} url={url} />
          <Button kind="danger" icon={Link2Off} disabled={busy} onClick={() => link("DELETE")}>
            {t.withdraw}
          </Button>
          <p class="muted small">{t.withdrawHint}</p>
        </>
      ) : (
        <Button kind="primary" icon={Link} disabled={busy} onClick={() => link("PUT")}>
          {t.make}
        </Button>
      )}
    </Sheet>
  );
}

/** Where a link leads. */
export function SharedPage({ id, secret }: { id: string; secret: string }) {
  const path = `decks/${encodeURIComponent(id)}`;
  const body = { secret };
  const shared = useLoaded(() => api<SharedDeck>(`${path}/shared`, { body }));
  const { busy, problem, run } = useAction();
  const [once] = useState(() => randomHex(12));
  const deck = shared.value;
  if (shared.failure?.reason.code === "no-such-deck") {
    return <Screen title={t.dead} hint={t.deadHint} top={<AllDecks />} />;
  }
  if (!deck) return <Unopened failure={shared.failure} retry={shared.reload} />;
  const take = () =>
    run(async () => {
      const copy = await api<DeckInfo>(`${path}/copies?once=${once}`, { body });
      location.replace(`#decks/${copy.id}`);
    });
  const dock = (
    <>
      <Problem text={problem} />
      <Button kind="primary" icon={Copy} disabled={busy} onClick={take}>
        {t.take}
      </Button>
    </>
  );
  return (
    <Screen class="wide" title={deck.title} hint={t.hint(deck.cards.length)} dock={dock}>
      <CardList cards={deck.cards} />
    </Screen>
  );
}
