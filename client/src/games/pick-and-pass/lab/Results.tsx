import "./plots.css";
import { FlaskConical } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { LabReport } from "../../../generated/wire";
import { prefersStillness, useChange } from "../../../ui/hooks";
import { results as t } from "../text/lab";
import { firstPicks, type Series, scores, sharedWins, skill, wins } from "./findings";
import { Bars, Columns, Legend, Plot } from "./plots";
import { sameRules } from "./saved";

export function Results({ report, stale }: { report?: LabReport; stale: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useChange(report, () => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  });
  return (
    <section class="stack lab-results">
      <h2 ref={heading} tabIndex={-1}>
        {t.title}
      </h2>
      {report ? (
        <Plots report={report} stale={stale} />
      ) : (
        <p class="lab-empty muted">
          <FlaskConical />
          {t.empty}
        </p>
      )}
    </section>
  );
}

function Plots({ report: { findings, standard }, stale }: { report: LabReport; stale: boolean }) {
  const compared = standard && !sameRules(findings.variant, standard.variant);
  const both: Series = compared ? [findings, standard] : [findings];
  const series = compared ? [t.yours, t.standard] : [t.standard];
  const [won, scored, shared] = [wins(both), scores(both), sharedWins(both)];
  const [picked, skilled] = [firstPicks(both), skill(both)];
  const reach = won.rows.flatMap((row) => row.measures.map((each) => each.interval?.[1] ?? 0));
  return (
    <>
      <p class="muted">{t.about(findings.games, findings.seed)}</p>
      {stale ? <p class="note">{t.stale}</p> : !compared && <p class="note">{t.same}</p>}
      {compared && <Legend series={series} />}
      <div class="lab-plots">
        <Plot
          title={t.wins}
          guide={t.winsKey(findings.fair_share)}
          heading={t.bot}
          series={series}
          {...won}
        >
          <Bars rows={won.rows} most={Math.max(...reach) * 1.05} mark={findings.fair_share} />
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
    </>
  );
}
