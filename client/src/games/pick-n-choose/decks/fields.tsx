import "./decks.css";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import { Select } from "../../../ui/fields";

interface Props {
  label: string;
  value: string;
  onChange(value: string): unknown;
}

export function Text({ label, value, onChange, rows }: Props & { rows?: number }) {
  const onInput = (event: { currentTarget: { value: string } }) =>
    onChange(event.currentTarget.value);
  const box = { class: "input", dir: "auto", autocapitalize: "none", value, onInput } as const;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two.
    <label class="field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...box} /> : <input autocomplete="off" {...box} />}
    </label>
  );
}

export function Language({ label, value, onChange }: Props) {
  const known = useLoaded(() => api<Record<string, string>>("languages")).value;
  const options = Object.entries({ [value]: value, ...known })
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label, "en"));
  return <Select label={label} options={options} value={value} onChange={onChange} />;
}

/** Why the last action failed. It scrolls into sight, since a form can be taller than a phone. */
export function Problem({ text }: { text: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (text) box.current?.scrollIntoView({ block: "center" });
  }, [text]);
  return (
    <div ref={box} role="alert" class="deck-problem">
      {text && <p class="note">{text}</p>}
    </div>
  );
}
