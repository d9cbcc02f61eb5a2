import "./plots.css";
import { FlaskConical, Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { LabFindings, Variant } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { prefersStillness, useChange } from "../../../ui/hooks";
import { runList, results as t } from "../text/lab";
import { firstPicks, type Series, scores, sharedWins, skill, wins } from "./findings";
import { Bars, Columns, Legend, Plot } from "./plots";
import { titleOf } from "./RunList";
import { nameOf, sameRules } from "./rules";
import { type Run, rulesOf } from "./runs";
import { Sweep } from "./Sweep";

interface Props {
  run: Run;
  runs: Run[];
  standard: Variant;
}

interface ResultsProps extends Omit<Props, "run"> {
  run?: Run;
  /** Missing while the settings are those of the run. */
  onRestore?(): void;
}

export function Results({ run, onRestore, ...rest }: ResultsProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useChange(run?.number, () => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  });
  return (
    <section class="stack lab-results">
      <h2 ref={heading} tabIndex={-1}>
        {run ? titleOf(run, rest.standard) : t.title}
      </h2>
      {run ? (
        <>
          <div class="row">
            <p class="muted grow">
              {(run.sweep ? t.aboutEach : t.about)(run.wish.games, run.wish.seed)}
            </p>
            {onRestore && (
              <Button kind="quiet" icon={Undo2} onClick={onRestore}>
                {t.restore}
              </Button>
            )}
          </div>
          {run.sweep ? <Sweep {...run} /> : <Comparison key={run.number} run={run} {...rest} />}
        </>
      ) : (
        <p class="lab-empty muted">
          <FlaskConical />
          {t.empty}
        </p>
      )}
    </section>
  );
}

/** A run beside the standard rules at its table, or beside any variant of any other run. */
function Comparison({ run, runs, standard }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const [ours] = run.findings;
  if (!ours) return null;
  const name = (found: LabFindings) => nameOf(found.variant, found.seats.length, standard);
  const usual = run.standard && !sameRules(rulesOf(ours), rulesOf(run.standard)) && run.standard;
  const options = [
    usual ? { label: name(usual), found: usual } : { label: t.nothing, found: undefined },
    ...runs
      .filter(({ number }) => number !== run.number)
      .flatMap(({ number, findings }) =>
        findings.map((found) => ({ label: runList.single(number, name(found)), found })),
      ),
  ].map((option) => ({ ...option, value: option.label }));
  const { value = "", found: theirs } =
    options.find(({ value }) => value === chosen) ?? options[0] ?? {};
  const table = (found: LabFindings) => found.seats.map(({ bot }) => bot).join();
  return (
    <>
      {usual || options.length > 1 ? (
        <Select label={t.compareWith} options={options} value={value} onChange={setChosen} />
      ) : (
        <p class="note">{t.alone}</p>
      )}
      {theirs && table(theirs) !== table(ours) && <p class="note small">{t.otherBots}</p>}
      {theirs && <Legend series={[name(ours), name(theirs)]} />}
      <Plots
        both={theirs ? [ours, theirs] : [ours]}
        names={[ours, theirs ?? []].flat().map(name)}
      />
    </>
  );
}

function Plots({ both, names: series }: { both: Series; names: string[] }) {
  const [won, scored, shared] = [wins(both), scores(both), sharedWins(both)];
  const [picked, skilled] = [firstPicks(both), skill(both)];
  const reach = won.rows.flatMap((row) => row.measures.map((each) => each.interval?.[1] ?? 0));
  const fair = both[0].fair_share;
  return (
    <div class="lab-plots">
      <Plot title={t.wins} guide={t.winsKey(fair)} heading={t.bot} series={series} {...won}>
        <Bars rows={won.rows} most={Math.max(...reach) * 1.05} mark={fair} />
      </Plot>
      <Plot title={t.scores} guide={t.scoresKey} heading={t.points} series={series} {...scored}>
        <Columns rows={scored.rows} />
      </Plot>
      <Plot title={t.picks} guide={t.picksKey} heading={t.number} series={series} {...picked}>
        <Columns rows={picked.rows} />
      </Plot>
      <div class="stack">
        <Plot title={t.shared} heading={t.measure} series={series} {...shared}>
          <Bars rows={shared.rows} />
        </Plot>
        <Plot title={t.skill} guide={t.skillKey} heading={t.measure} series={series} {...skilled}>
          <Bars rows={skilled.rows} />
        </Plot>
      </div>
    </div>
  );
}
