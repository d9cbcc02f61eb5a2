/** The house rules as fields, for the lobby and for the print page. */
import type { HouseRules } from "../../../generated/wire";
import { Choice, Select } from "../../../ui/fields";
import { clockFace } from "../../../ui/SandTimer";
import { more as t } from "../text/house";
import { LENGTHS } from "./lengths";

const TURNS = [1, 2, 3, 4, 5, 6, 7, 8];
const TIMES = [30, 45, 60, 90, 120, 150, 180, 240, 300, 420, 600].map((seconds) => seconds * 1000);

const option = (value: number, boxed: number, label: string) => ({
  value,
  label: value === boxed ? t.boxed(label) : label,
});

interface Props {
  rules: HouseRules;
  onChange(changes: Partial<HouseRules>): unknown;
}

export function TurnFields({ rules: { turns, turn_time }, onChange }: Props) {
  const { box } = LENGTHS;
  // Another client may have set a time that is not on the list.
  const times = [...new Set([...TIMES, turn_time ?? box.turn_time])].sort((a, b) => a - b);
  return (
    <>
      <Select
        label={t.turns}
        value={turns}
        options={TURNS.map((count) => option(count, box.turns, String(count)))}
        onChange={(turns) => onChange({ turns })}
      />
      <Select<number | null>
        label={t.time}
        value={turn_time}
        options={[
          ...times.map((time) => option(time, box.turn_time, clockFace(Math.round(time / 1000)))),
          { value: null, label: t.noTimer },
        ]}
        onChange={(turn_time) => onChange({ turn_time })}
      />
    </>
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
