import "./fields.css";
import type { LucideIcon } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

export interface Option<Value> {
  value: Value;
  label: string;
  icon?: LucideIcon;
}

interface ChoiceProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value;
  onChange(value: Value): unknown;
}

/** A few options, all in sight. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="row">
        {options.map(({ icon: Icon, ...option }) => (
          <label key={option.label} class={`option ${option.value === value ? "on" : ""}`}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {Icon && <Icon />}
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Many options, in the browser's own list. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        class="input"
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option) => (
          <option key={option.label} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Toggle({ label, hint, on, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <span class="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}

/**
 * For a name or a code, which a phone would otherwise correct. With a capital C it is set as an
 * attribute: Safari's property `autocorrect` would take "off" for true.
 */
export const AS_TYPED = { autoCorrect: "off", spellcheck: false };

interface EntryProps {
  label: string;
  action: string;
  initial?: string;
  maxLength?: number;
  /** The screen's main job: large, with the button below. */
  tall?: boolean;
  /** For a name or a code. */
  capitals?: "words" | "characters";
  /** Resolves to whether the text was taken. If it was not, it comes back into the box. */
  onEnter(text: string): Promise<boolean> | boolean;
}

/** One line of text and its button. */
export function Entry({ label, action, initial = "", tall, onEnter, ...rest }: EntryProps) {
  const [text, setText] = useState(initial);
  const input = useRef<HTMLInputElement>(null);
  const submit = async (event: Event) => {
    event.preventDefault();
    const sent = input.current?.value ?? "";
    input.current?.focus();
    if (!sent.trim()) return;
    // Emptied at once, so that the next guess can be typed before this one is answered.
    setText("");
    if (input.current) input.current.value = "";
    if (!(await onEnter(sent))) setText((since) => since || sent);
  };
  return (
    <form class={`entry ${tall ? "tall" : ""}`} onSubmit={submit}>
      <input
        ref={input}
        class="input"
        aria-label={label}
        placeholder={label}
        value={text}
        maxLength={rest.maxLength ?? 100}
        autocomplete="off"
        autocapitalize={rest.capitals ?? "none"}
        {...(rest.capitals && AS_TYPED)}
        enterkeyhint="send"
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          // This Enter picks an input method's candidate. Safari says so only by the code 229.
          if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) {
            event.preventDefault();
          }
        }}
      />
      <Button submit kind={tall ? "primary" : undefined}>
        {action}
      </Button>
    </form>
  );
}
