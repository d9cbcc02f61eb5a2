import { ArrowLeft, ArrowLeftRight, ArrowRight, Minus, Plus, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { BotName, LabSetup, Variant } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Choice, Select, Toggle } from "../../../ui/fields";
import { plays, settings as t } from "../text/lab";
import {
  readWhole,
  SETTINGS,
  type Setting,
  sameRules,
  USUAL_PLAYERS,
  type Wish,
  withRules,
} from "./rules";

const NUMBERS = ["numbers", "hand-size", "run-length", "colour-points", "run-points"] as const;
const DIRECTIONS = [
  { value: "left", label: t.directions.left, icon: ArrowLeft },
  { value: "right", label: t.directions.right, icon: ArrowRight },
  { value: "alternate", label: t.directions.alternate, icon: ArrowLeftRight },
] as const;
const BOTS = (Object.keys(plays) as BotName[]).map((value) => ({ value, label: t.bot(value) }));

const SWEEPS = [
  { value: null, label: t.noSweep },
  ...SETTINGS.map((value) => ({ value, label: t.sweeps[value] })),
];

interface Props {
  wish: Wish;
  onChange(wish: Wish): void;
}

export function Rules({
  wish,
  setup,
  onChange,
  onReset,
}: Props & { setup: LabSetup; onReset(): void }) {
  const { variant } = wish;
  const players = wish.bots.length;
  const change = (changes: Partial<Variant>) =>
    onChange(withRules(wish, { ...variant, ...changes }));
  return (
    <section class="panel stack lab-rules">
      <header class="row">
        <h2 class="grow">{t.rules}</h2>
        <Button
          kind="quiet"
          icon={RotateCcw}
          disabled={sameRules(variant, setup.standard)}
          onClick={onReset}
        >
          {t.reset}
        </Button>
      </header>
      <Stepper
        label={t.labels.players}
        range={setup.ranges.players}
        value={players}
        changed={variant.players !== null}
        onChange={(seats) => change({ players: seats === USUAL_PLAYERS ? null : seats })}
      />
      {players === USUAL_PLAYERS && (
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
        label={t.labels.direction}
        options={[...DIRECTIONS]}
        value={variant.direction}
        onChange={(direction) => change({ direction })}
      />
    </section>
  );
}

interface SeatsProps extends Props {
  seconds?: number;
  sweep: Setting | null;
  onSweep(setting: Setting | null): void;
}

export function Seats({ wish, seconds, sweep, onChange, onSweep }: SeatsProps) {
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
      <Select label={t.sweep} options={SWEEPS} value={sweep} onChange={onSweep} />
      <p class="muted small">{sweep ? t.sweepHint : seconds !== undefined && t.cost(seconds)}</p>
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

/** Shows what it understood once the typing is over. What it cannot read stays, and is NaN. */
function Whole({ label, value, onChange }: NumberProps) {
  const [typing, setTyping] = useState<string | null>(null);
  const read = (typed: string) => readWhole(typed) ?? Number.NaN;
  const unread = Number.isNaN(value);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        inputMode="numeric"
        maxLength={20}
        aria-invalid={unread}
        value={typing && Object.is(read(typing), value) ? typing : unread ? "" : value}
        onInput={({ currentTarget }) => {
          setTyping(currentTarget.value);
          onChange(read(currentTarget.value));
        }}
        onBlur={() => unread || setTyping(null)}
      />
    </label>
  );
}
