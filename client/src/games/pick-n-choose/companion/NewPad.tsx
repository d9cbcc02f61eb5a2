import { NotebookPen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { HouseRules } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { AS_TYPED, Choice } from "../../../ui/fields";
import { Screen } from "../../../ui/Screen";
import { LENGTHS, type Length, lengthOf } from "../lobby/lengths";
import { rulesInWords, TeamCount, TurnFields } from "../lobby/RuleFields";
import { companion as t } from "../text/companion";
import { lengths, more } from "../text/house";
import { type Mode, type Pad, targetFor } from "./pad";
import { firstMarks, type ToolProps } from "./saved";

const MODES = ["two", "three", "teams"] as const;

function distinct(given: string[]): string[] {
  const names: string[] = [];
  for (const wanted of given) {
    let name = wanted;
    for (let copy = 2; names.includes(name); copy++) name = `${wanted} ${copy}`;
    names.push(name);
  }
  return names;
}

export function NewPad({ last, saved, change }: { last: Pad | null } & Omit<ToolProps, "open">) {
  const [mode, setMode] = useState<Mode>(last?.mode ?? "teams");
  const [typed, setTyped] = useState(last?.names ?? []);
  const [teams, setTeams] = useState(Math.max(2, typed.length));
  const [rules, setRules] = useState<HouseRules>({
    turns: (last ?? LENGTHS.box).turns,
    turn_time: saved.turn_time,
  });
  const labels = t.names[mode].slice(0, teams);
  const names = distinct(labels.map((_, side) => typed[side]?.trim() || t.usualNames[side] || ""));
  const begin = () =>
    change((latest) => ({
      pad: { mode, names, turns: rules.turns, marks: firstMarks(latest, Date.now()) },
      turn_time: rules.turn_time,
      timer: latest.turn_time === rules.turn_time ? latest.timer : null,
      stop: null,
    }));
  const dock = (
    <Button kind="primary" icon={NotebookPen} onClick={begin}>
      {t.begin}
    </Button>
  );
  return (
    <Screen title={t.setUp} hint={t.setUpHint} dock={dock}>
      <section class="panel stack">
        <Choice
          label={t.players}
          options={MODES.map((value) => ({ value, label: t.modes[value] }))}
          value={mode}
          onChange={setMode}
        />
        <p class="muted">{mode === "two" ? t.together(targetFor(rules.turns)) : t.about[mode]}</p>
        {mode === "teams" && <TeamCount teams={teams} onChange={setTeams} />}
        {labels.map((label, side) => (
          <label key={side} class="field">
            <span>{label}</span>
            <input
              class="input"
              maxLength={24}
              {...AS_TYPED}
              placeholder={t.usualNames[side]}
              value={typed[side] ?? ""}
              onInput={({ currentTarget: { value } }) =>
                setTyped(t.usualNames.map((_, at) => (at === side ? value : (typed[at] ?? ""))))
              }
            />
          </label>
        ))}
      </section>
      <section class="panel stack">
        <Choice
          label={lengths.title}
          options={(Object.keys(LENGTHS) as Length[]).map((value) => ({
            value,
            label: lengths.names[value],
          }))}
          value={lengthOf(rules)}
          onChange={(length) => length && setRules(LENGTHS[length])}
        />
        <p class="muted">{rulesInWords(rules)}</p>
        <details>
          <summary>{more.rules}</summary>
          <div class="stack">
            <TurnFields rules={rules} onChange={(changes) => setRules({ ...rules, ...changes })} />
          </div>
        </details>
      </section>
    </Screen>
  );
}
