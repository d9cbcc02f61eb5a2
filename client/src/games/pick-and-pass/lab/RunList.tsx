import { Download, X } from "lucide-preact";
import { save } from "../../../connection/api";
import type { Variant } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { runList as t } from "../text/lab";
import { nameOf } from "./rules";
import { asSpreadsheet, MOST_RUNS, type Run } from "./runs";

interface Props {
  runs: Run[];
  shown?: Run;
  standard: Variant;
  onShow(run: Run): void;
  onRemove(run: Run): void;
}

export function titleOf({ number, wish, sweep }: Run, standard: Variant) {
  const rules = nameOf(wish.variant, wish.bots.length, standard, sweep?.setting);
  return sweep ? t.sweep(number, sweep.setting, rules) : t.single(number, rules);
}

export function RunList({ runs, shown, standard, onShow, onRemove }: Props) {
  if (runs.length === 0) return null;
  const download = () => save(new Blob([asSpreadsheet(runs)], { type: "text/csv" }), t.fileName);
  return (
    <section class="panel stack lab-runs" aria-label={t.title}>
      <h2>{t.title}</h2>
      <ul>
        {runs.map((run) => (
          <li key={run.number}>
            <Button grow pressed={run.number === shown?.number} onClick={() => onShow(run)}>
              {titleOf(run, standard)}
            </Button>
            <Button
              kind="quiet"
              icon={X}
              label={t.remove(run.number)}
              onClick={() => onRemove(run)}
            />
          </li>
        ))}
      </ul>
      <Button icon={Download} onClick={download}>
        {t.download}
      </Button>
      <p class="muted small">{t.kept(MOST_RUNS)}</p>
    </section>
  );
}
