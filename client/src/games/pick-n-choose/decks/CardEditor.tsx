import { Check, Trash } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CardForm, KeptCard, OpenDeck } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { ACTIVITIES, ActivityIcon, tint } from "../activities";
import { editor as t } from "../text/decks";
import { activities } from "../text/party";
import { CardFace } from "./CardList";
import { Problem, Text } from "./fields";
import { changedElsewhere, useAction } from "./library";

/** A card without a question is given the usual price for one, ready for when it is typed. */
export function formOf(card: KeptCard | null, usual: OpenDeck["usual"]): CardForm {
  const points = card?.question
    ? card.points
    : { ...(card?.points ?? usual), question: usual.question };
  return {
    word: card?.word ?? "",
    question: card?.question ?? "",
    points: Object.fromEntries(ACTIVITIES.map((a) => [a, String(points[a] ?? "")])),
    accept: card?.accept ?? [],
    forbidden: card?.forbidden ?? [],
  };
}

interface Props {
  /** Null for a new card. */
  card: KeptCard | null;
  usual: OpenDeck["usual"];
  edit(was: KeptCard | null, card: CardForm | null): Promise<void>;
  reload(): Promise<OpenDeck | null>;
  onClose(): void;
}

export function CardEditor({ card, usual, edit, reload, onClose }: Props) {
  const [was, setWas] = useState(card);
  const [form, setForm] = useState(() => formOf(card, usual));
  const { busy, problem, setProblem, run } = useAction();
  const set = (changes: Partial<CardForm>) => setForm((form) => ({ ...form, ...changes }));
  const store = (next: CardForm | null) =>
    run(async () => {
      try {
        await edit(was, next);
        onClose();
      } catch (error) {
        const latest = changedElsewhere(error) && (await reload());
        if (!latest) throw error;
        const theirs = latest.cards.find(({ word }) => word === was?.word) ?? null;
        if (!theirs && !next) return onClose();
        setWas(theirs);
        setProblem(theirs ? t.changed : t.gone);
      }
    });
  const submit = (event: Event) => {
    event.preventDefault();
    store(form);
  };
  return (
    <Sheet title={card ? t.change : t.add} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Problem text={problem} />
        {was && was !== card && <CardFace card={was} />}
        <Text label={t.word} value={form.word} onChange={(word) => set({ word })} />
        <Text
          label={t.question}
          rows={2}
          value={form.question}
          onChange={(question) => set({ question })}
        />
        <fieldset class="stack">
          <legend>{t.prices}</legend>
          <p class="muted small">{t.pricesHint}</p>
          <div class="deck-price-boxes">
            {ACTIVITIES.map((activity) => (
              <label key={activity} class="display" style={tint(activity)}>
                <span>
                  <ActivityIcon activity={activity} /> {activities[activity].name}
                </span>
                <input
                  class="input"
                  inputMode="numeric"
                  disabled={activity === "question" && !form.question.trim()}
                  value={form.points[activity]}
                  onInput={({ currentTarget: { value } }) =>
                    set({ points: { ...form.points, [activity]: value } })
                  }
                />
              </label>
            ))}
          </div>
        </fieldset>
        {(["accept", "forbidden"] as const).map((field) => (
          <Text
            key={field}
            label={t[field]}
            rows={2}
            value={form[field].join("\n")}
            onChange={(text) => set({ [field]: text.split("\n") })}
          />
        ))}
        <div class="deck-dock row">
          {was && (
            <Button kind="danger" icon={Trash} label={t.remove} onClick={() => store(null)} />
          )}
          <Button submit grow kind="primary" icon={Check} disabled={busy}>
            {t.save}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
