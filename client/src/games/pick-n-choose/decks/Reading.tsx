import { useEffect, useRef, useState } from "preact/hooks";
import type { Arrangement, DeckPreview, Note } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Choice, Select, Toggle } from "../../../ui/fields";
import { importing as t } from "../text/decks";
import { activities } from "../text/party";
import { worded } from "./problems";

/** The corrections so far, as the server's query takes them. Whatever is left out is guessed. */
export type Choices = Partial<Record<"layout" | "header" | "columns" | "encoding", string>>;

const NOTES_AT_A_TIME = 50;
/** The table shows these better than a note does. */
const IN_SIGHT = ["word-column", "unused-column"];
const REPEATABLE = ["accept", "forbidden", "ignore"];
const LAYOUTS = (["table", "list", "lines"] as const).map((value) => ({
  value,
  label: t.layouts[value],
}));

const options = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

interface Props {
  preview: DeckPreview;
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** How the file was read, with a way to change each part of that. */
export function Reading({ preview: { arrangement, encoding }, choices, onChoose }: Props) {
  if (!arrangement) return null;
  const { layout, header } = arrangement;
  return (
    <section class="panel stack deck-reading">
      <Choice
        label={t.layout}
        options={LAYOUTS}
        value={layout}
        onChange={(layout) => onChoose({ layout, encoding: choices.encoding })}
      />
      {layout !== "table" && <p class="muted small">{t.layoutHints[layout]}</p>}
      {layout === "table" && (
        <Columns
          arrangement={arrangement}
          onChange={(roles) => onChoose({ ...choices, layout, columns: roles.join(",") })}
        />
      )}
      <Toggle
        label={t.header}
        on={header}
        onChange={(on) => onChoose({ ...choices, header: String(on) })}
      />
      {encoding && (
        <Select
          label={t.encoding}
          options={options({ [encoding]: encoding, ...t.encodings })}
          value={encoding}
          onChange={(encoding) => onChoose({ ...choices, encoding })}
        />
      )}
    </section>
  );
}

/** A rarer role, such as one activity's price, is offered only where a heading has named it. */
function rolesBeside(role: string) {
  if (role in t.roles) return t.roles;
  if (role === "language" || role === "title") return { ...t.roles, [role]: t.rareRoles[role] };
  const { name } = activities[role.replace("-points", "") as keyof typeof activities];
  return { ...t.roles, [role]: t.priceOf(name) };
}

function Columns(props: { arrangement: Arrangement; onChange(roles: string[]): void }) {
  const { columns, header } = props.arrangement;
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const words = table.current?.children[columns.findIndex(({ role }) => role === "word")];
    words?.scrollIntoView({ block: "nearest", inline: "center" });
  }, []);
  // A role that only one column can have changes places with this column's.
  const give = (place: number, role: string, old: string) =>
    props.onChange(
      columns.map((column, at) => {
        if (at === place) return role;
        return column.role === role && !REPEATABLE.includes(role) ? old : column.role;
      }),
    );
  return (
    <div ref={table} class="deck-columns">
      {columns.map(({ heading, role, cells }, place) => (
        <div key={place} class={`deck-column ${role === "ignore" ? "ignored" : ""}`}>
          <Select
            label={t.column(place + 1)}
            options={options(rolesBeside(role))}
            value={role}
            onChange={(chosen) => give(place, chosen, role)}
          />
          {header && <b dir="auto">{heading}</b>}
          {cells.map((cell, row) => (
            <p key={row} dir="auto">
              {cell}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Notes({ notes: all }: { notes: Note[] }) {
  const [most, setMost] = useState(NOTES_AT_A_TIME);
  const notes = all.filter(({ code }) => !IN_SIGHT.includes(code));
  if (notes.length === 0) return null;
  return (
    <details class="panel" open={notes.length <= 6 || undefined}>
      <summary>{t.notes(notes.length)}</summary>
      <ul class="stack deck-notes small">
        {notes.slice(0, most).map(({ line, kind, code, details, text }, place) => (
          <li key={place}>
            <b class={`deck-tag ${kind}`}>{t.kinds[kind]}</b>{" "}
            {t.note(line, worded(code, details, text))}
          </li>
        ))}
      </ul>
      {notes.length > most && (
        <Button kind="quiet" onClick={() => setMost(most * 4)}>
          {t.moreNotes(notes.length - most)}
        </Button>
      )}
    </details>
  );
}
