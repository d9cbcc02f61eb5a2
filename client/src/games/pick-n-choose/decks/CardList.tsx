import "./decks.css";
import { ChevronLeft, ChevronRight, Pencil } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { KeptCard } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { ACTIVITIES, ActivityIcon, tint } from "../activities";
import { cards as t } from "../text/decks";
import { activities } from "../text/party";

const PAGE = 24;

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const searchable = ({ word, question, accept = [], forbidden = [] }: KeptCard) =>
  plain([word, question, ...accept, ...forbidden].join("\n"));

export function CardFace({ card, onEdit }: { card: KeptCard; onEdit?: () => void }) {
  return (
    <div class="deck-card">
      <div class="row">
        <bdi class="display grow deck-word">{card.word}</bdi>
        {onEdit && <Button kind="quiet" icon={Pencil} label={t.edit(card.word)} onClick={onEdit} />}
      </div>
      {card.question && <p dir="auto">{card.question}</p>}
      {(["accept", "forbidden"] as const).map(
        (field) =>
          card[field] && (
            <p key={field} class="small">
              <b>{field === "accept" ? t.also : t.forbidden}</b> <bdi>{card[field].join(", ")}</bdi>
            </p>
          ),
      )}
      <p class="deck-prices display">
        {ACTIVITIES.filter((activity) => card.points[activity]).map((activity) => (
          <span key={activity} style={tint(activity)} title={activities[activity].name}>
            <ActivityIcon activity={activity} />
            <span class="unseen">{activities[activity].name}</span>
            {card.points[activity]}
          </span>
        ))}
      </p>
    </div>
  );
}

/** One page of cards at a time, so that the largest deck is as quick as the smallest. */
export function CardList({ cards, onEdit }: { cards: KeptCard[]; onEdit?(card: KeptCard): void }) {
  const [query, setQuery] = useState("");
  const [wanted, setPage] = useState(0);
  const top = useRef<HTMLElement>(null);
  const sought = plain(query.trim());
  const index = useMemo(() => (sought ? cards.map(searchable) : []), [cards, !!sought]);
  const found = sought ? cards.filter((_, place) => index[place]?.includes(sought)) : cards;
  const last = Math.max(0, Math.ceil(found.length / PAGE) - 1);
  const page = Math.min(wanted, last);
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);
  const turn = (by: number) => {
    setPage((page + by + last + 1) % (last + 1));
    top.current?.scrollIntoView();
  };
  return (
    <section ref={top} class="stack" aria-label={t.label}>
      {(cards.length > PAGE / 2 || query) && (
        <input
          type="search"
          class="input"
          aria-label={t.search}
          placeholder={t.search}
          value={query}
          onInput={(event) => {
            setQuery(event.currentTarget.value);
            setPage(0);
          }}
        />
      )}
      <ul class="deck-cards">
        {shown.map((card) => (
          <li key={card.word}>
            <CardFace card={card} onEdit={onEdit && (() => onEdit(card))} />
          </li>
        ))}
      </ul>
      <div class="row centre">
        {last > 0 && <Button icon={ChevronLeft} label={t.previous} onClick={() => turn(-1)} />}
        <span role="status" class="muted">
          {found.length === 0 && t.noMatch}
          {found.length > 0 &&
            (last > 0 || sought) &&
            t.range(page * PAGE + 1, page * PAGE + shown.length, found.length)}
        </span>
        {last > 0 && <Button icon={ChevronRight} label={t.next} onClick={() => turn(1)} />}
      </div>
    </section>
  );
}
