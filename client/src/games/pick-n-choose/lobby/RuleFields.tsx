/** The house rules as fields, for the lobby, the print page and the companion. */
import type { HouseRules } from "../../../generated/wire";
import { Choice, Select } from "../../../ui/fields";
import { clockFace } from "../../../ui/SandTimer";
import { lengths, more as t } from "../text/house";
import { LENGTHS } from "./lengths";

const TURNS = [1, 2, 3, 4, 5, 6, 7, 8];
const TIMES = [30, 45, 60, 90, 120, 150, 180, 240, 300, 420, 600].map((seconds) => seconds * 1000);

const option = (value: number, boxed: number, label: string) => ({
  value,
  label: value === boxed ? t.boxed(label) : label,
});

export const rulesInWords = ({ turns, turn_time }: HouseRules) =>
  turn_time === null
    ? lengths.untimed(turns)
    : lengths.timed(turns, clockFace(Math.round(turn_time / 1000)));

interface Props {
  rules: HouseRules;
  onChange(changes: Partial<HouseRules>): unknown;
}

export function TurnFields({ rules: { turns, turn_time }, onChange }: Props) {
  return (
    <>
      <Select
        label={t.turns}
        value={turns}
        options={TURNS.map((count) => option(count, LENGTHS.box.turns, String(count)))}
        onChange={(turns) => onChange({ turns })}
      />
      <TimeField time={turn_time} onChange={(turn_time) => onChange({ turn_time })} />
    </>
  );
}

interface TimeProps {
  time: number | null;
  onChange(time: number | null): unknown;
}

export function TimeField({ time, onChange }: TimeProps) {
  const boxed = LENGTHS.box.turn_time;
  // Another client may have set a time that is not on the list.
  const options = [...new Set([...TIMES, time ?? boxed])]
    .sort((a, b) => a - b)
    .map((each) => option(each, boxed, clockFace(Math.round(each / 1000))));
  return (
    <Select
      label={t.time}
      value={time}
      options={[...options, { value: null, label: t.noTimer }]}
      onChange={onChange}
    />
  );
}

export function TeamCount({
  teams,
  onChange,
}: {
  teams: number;
  onChange(teams: number): unknown;
}) {
  const options = [2, 3, 4].map((value) => ({ value, label: String(value) }));
  return (
    <>
      <Choice label={t.teamCount} value={teams} options={options} onChange={onChange} />
      {teams > 2 && <p class="muted small">{t.nextSteals}</p>}
    </>
  );
}
