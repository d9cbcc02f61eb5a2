import { Bot, FlaskConical } from "lucide-preact";
import type { BotName, TablePlan, Variant } from "../../generated/wire";
import { change } from "../../room/lobby/change";
import { useView } from "../../room/view";
import { Button } from "../../ui/Button";
import { Choice, Select, Toggle } from "../../ui/fields";
import { Scoring } from "./Scoring";
import { bots, draft, scoring, options as t } from "./text/draft";

const STANDARD: Variant = {
  players: null,
  colours: null,
  numbers: 6,
  "hand-size": 6,
  "run-length": 3,
  "colour-points": 1,
  "run-points": 2,
  runs: "any-colour",
  direction: "left",
};
const PICK_TIMES = [null, 15_000, 30_000, 60_000];

/** The lobby has a switch of its own for one-colour runs, so they alone make no variant. */
const fromLab = (variant: Variant) =>
  (Object.keys(STANDARD) as (keyof Variant)[]).some(
    (key) => key !== "runs" && variant[key] !== STANDARD[key],
  );

export function DraftOptions() {
  const { room, owner } = useView();
  const { variant, pick_time, bots: chosen } = room.settings;
  const tables = room.lobby?.tables ?? [];
  // As on the server, the last bot named takes any further seats.
  const seated = Array.from(
    { length: Math.max(0, ...tables.map((table) => table.bots)) },
    (_, place) => chosen[place] ?? chosen.at(-1) ?? "greedy",
  );
  return (
    <>
      {tables.length > 1 && <Plan tables={tables} />}
      <section class="panel stack">
        <h2>{fromLab(variant) ? t.variant : scoring.title}</h2>
        {fromLab(variant) && <p>{t.variantSummary(variant)}</p>}
        <Scoring variant={variant} />
        {owner && fromLab(variant) && (
          <Button onClick={() => change({ variant: STANDARD })}>{t.standard}</Button>
        )}
        {!owner && pick_time !== null && <p>{t.clockSummary(pick_time)}</p>}
        {!owner &&
          [...new Set(seated)].map((bot) => (
            <p key={bot}>
              <Bot /> <b>{bots[bot].name}.</b> {bots[bot].style}
            </p>
          ))}
      </section>
      {owner && <Controls tables={tables} seated={seated} />}
    </>
  );
}

function Controls({ tables, seated }: { tables: TablePlan[]; seated: BotName[] }) {
  const { code, settings } = useView().room;
  const { variant, seats, pick_time } = settings;
  const roomForBots = tables.length < 2 && (tables[0]?.people.length ?? 0) < 4;
  return (
    <section class="panel stack">
      <h2>{t.title}</h2>
      {variant.players === null && roomForBots && (
        <Choice
          label={t.seats}
          value={seats}
          options={[3, 4].map((value) => ({ value, label: t.seatCount(value) }))}
          onChange={(seats) => change({ seats })}
        />
      )}
      {seated.map((bot, place) => (
        <div key={place}>
          <Select
            label={t.botSeat(place + 1, seated.length)}
            value={bot}
            options={(Object.keys(bots) as BotName[]).map((value) => ({
              value,
              label: t.bot(value),
            }))}
            onChange={(picked) =>
              change({ bots: seated.map((other, at) => (at === place ? picked : other)) })
            }
          />
          <p class="muted small">{bots[bot].style}</p>
        </div>
      ))}
      <Toggle
        label={t.oneColour}
        hint={t.oneColourHint}
        on={variant.runs === "one-colour"}
        onChange={(on) =>
          change({ variant: { ...variant, runs: on ? "one-colour" : "any-colour" } })
        }
      />
      <div>
        <Choice
          label={t.clock}
          value={pick_time}
          options={[...new Set([...PICK_TIMES, pick_time])].map((value) => ({
            value,
            label: t.clockTime(value),
          }))}
          onChange={(pick_time) => change({ pick_time })}
        />
        {pick_time !== null && <p class="muted small">{t.clockHint}</p>}
      </div>
      <a class="button quiet" href={`#lab/${code}`}>
        <FlaskConical />
        {t.lab}
      </a>
    </section>
  );
}

function Plan({ tables }: { tables: TablePlan[] }) {
  const { name, you } = useView();
  return (
    <section class="panel stack">
      <h2>{t.plan(tables.length)}</h2>
      <ul class="stack">
        {tables.map(({ people, bots }, place) => (
          <li key={place} class={people.some((id) => you.seats.includes(id)) ? "note" : ""}>
            <b>{draft.table(place + 1)}:</b> {t.tablemates(people.map(name), bots)}
          </li>
        ))}
      </ul>
    </section>
  );
}
