import { ArrowLeft, ArrowLeftRight, ArrowRight, Minus, Plus, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { BotName, LabSetup, LabWish, Variant } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Choice, Select, Toggle } from "../../../ui/fields";
import { plays, settings as t } from "../text/lab";
import { sameRules, seating } from "./saved";

const NUMBERS = ["numbers", "hand-size", "run-length", "colour-points", "run-points"] as const;
const DIRECTIONS = [
  { value: "left", label: t.directions.left, icon: ArrowLeft },
  { value: "right", label: t.directions.right, icon: ArrowRight },
  { value: "alternate", label: t.directions.alternate, icon: ArrowLeftRight },
] as const;
const BOTS = (Object.keys(plays) as BotName[]).map((value) => ({ value, label: t.bot(value) }));

const isUsual = (players: number) => players === 3 || players === 4;

interface Props {
  wish: LabWish;
  onChange(wish: LabWish): void;
}

/** The wish with other rules, and a bot for each of their seats. */
export function withRules(wish: LabWish, variant: Variant, players = variant.players): LabWish {
  const seats = players ?? (isUsual(wish.bots.length) ? wish.bots.length : 4);
  return { ...wish, variant, bots: seating(wish.bots, seats) };
}

export function Rules({ wish, setup, onChange }: Props & { setup: LabSetup }) {
  const { variant } = wish;
  const players = wish.bots.length;
  const change = (changes: Partial<Variant>, seats = players) =>
    onChange(withRules(wish, { ...variant, ...changes }, seats));
  const seat = (seats: number) => {
    const either = isUsual(seats) && (variant.players === null || !isUsual(players));
    change({ players: either ? null : seats }, seats);
  };
  return (
    <section class="panel stack lab-rules">
      <header class="row">
        <h2 class="grow">{t.rules}</h2>
        <Button
          kind="quiet"
          icon={RotateCcw}
          disabled={sameRules(variant, setup.standard)}
          onClick={() => onChange(withRules(wish, setup.standard))}
        >
          {t.reset}
        </Button>
      </header>
      <Stepper
        label={t.labels.players}
        range={setup.ranges.players}
        value={players}
        changed={variant.players !== null}
        onChange={seat}
      />
      {isUsual(players) && (
        <Toggle
          label={t.threeOrFour}
          hint={t.threeOrFourHint}
          on={variant.players === null}
          onChange={(on) => change({ players: on ? null : players })}
        />
      )}
      <Stepper
        label={t.labels.colours}
        hint={variant.colours === null ? t.onePerPlayer : t.standard(players)}
        range={setup.ranges.colours}
        value={variant.colours ?? players}
        changed={variant.colours !== null}
        onChange={(colours) => change({ colours: colours === players ? null : colours })}
      />
      {NUMBERS.map((key) => (
        <Stepper
          key={key}
          label={t.labels[key]}
          hint={variant[key] === setup.standard[key] ? "" : t.standard(setup.standard[key])}
          range={setup.ranges[key]}
          value={variant[key]}
          changed={variant[key] !== setup.standard[key]}
          onChange={(value) => change({ [key]: value })}
        />
      ))}
      <Toggle
        label={t.oneColour}
        on={variant.runs === "one-colour"}
        onChange={(on) => change({ runs: on ? "one-colour" : "any-colour" })}
      />
      <Choice
        label={t.direction}
        options={[...DIRECTIONS]}
        value={variant.direction}
        onChange={(direction) => change({ direction })}
      />
    </section>
  );
}

export function Seats({ wish, seconds, onChange }: Props & { seconds?: number }) {
  const seat = (place: number, bot: BotName) =>
    onChange({ ...wish, bots: wish.bots.map((other, at) => (at === place ? bot : other)) });
  return (
    <section class="panel stack lab-seats">
      <h2>{t.table}</h2>
      {wish.bots.map((bot, place) => (
        <Select
          key={place}
          label={t.seat(place)}
          options={BOTS}
          value={bot}
          onChange={(chosen) => seat(place, chosen)}
        />
      ))}
      <Whole
        label={t.games}
        value={wish.games}
        onChange={(games) => onChange({ ...wish, games })}
      />
      <Whole label={t.seed} value={wish.seed} onChange={(seed) => onChange({ ...wish, seed })} />
      {seconds !== undefined && <p class="muted small">{t.cost(seconds)}</p>}
    </section>
  );
}

interface NumberProps {
  label: string;
  value: number;
  onChange(value: number): void;
}

interface StepperProps extends NumberProps {
  hint?: string;
  range?: [number, number];
  changed: boolean;
}

function Stepper({ label, hint, value, range = [0, 0], changed, onChange }: StepperProps) {
  return (
    <fieldset class={`lab-stepper row ${changed ? "changed" : ""}`} aria-label={label}>
      <span class="grow">
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
      <span class="row">
        <Button
          icon={Minus}
          label={t.less(label)}
          disabled={value <= range[0]}
          onClick={() => onChange(value - 1)}
        />
        <output class="display">{value}</output>
        <Button
          icon={Plus}
          label={t.more(label)}
          disabled={value >= range[1]}
          onClick={() => onChange(value + 1)}
        />
      </span>
    </fieldset>
  );
}

/** Takes "10,000" and "10 000" alike, and shows what it understood once the typing is over. */
function Whole({ label, value, onChange }: NumberProps) {
  const [typing, setTyping] = useState<string | null>(null);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        inputMode="numeric"
        maxLength={13}
        value={typing ?? value}
        onInput={({ currentTarget }) => {
          setTyping(currentTarget.value);
          onChange(Number(currentTarget.value.normalize("NFKC").replace(/\D/g, "")));
        }}
        onBlur={() => setTyping(null)}
      />
    </label>
  );
}
