import { NotebookPen } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { AS_TYPED, Choice } from "../../../ui/fields";
import { Screen } from "../../../ui/Screen";
import { companion as t } from "../text/companion";
import type { Mode, Pad } from "./pad";

const MODES = (["two", "three", "teams"] as const).map((value) => ({
  value,
  label: t.modes[value],
}));

export function NewPad({ last, onBegin }: { last: Pad | null; onBegin(pad: Pad): void }) {
  const [mode, setMode] = useState<Mode>(last?.mode ?? "teams");
  const [typed, setTyped] = useState(last?.names ?? []);
  const labels = t.names[mode];
  const begin = () => {
    const given = labels.map((_, side) => typed[side]?.trim() || t.usualNames[side] || "");
    const names = given.map((name, side) => (side && name === given[0] ? `${name} 2` : name));
    onBegin({ mode, names, marks: [] });
  };
  const dock = (
    <Button kind="primary" icon={NotebookPen} onClick={begin}>
      {t.begin}
    </Button>
  );
  return (
    <Screen title={t.setUp} hint={t.setUpHint} dock={dock}>
      <section class="panel stack">
        <Choice label={t.players} options={MODES} value={mode} onChange={setMode} />
        <p class="muted">{t.about[mode]}</p>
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
    </Screen>
  );
}
