import type { LabFindings } from "../../../generated/wire";
/** A sweep's plots: each measure against the values of the setting. */
import { decimal, percent } from "../../../language/format";
import { exactly, names, settings, sweep as t } from "../text/lab";
import { Line, Plot } from "./plots";
import { type Run, rulesOf } from "./runs";

const oneDecimal = (points: number) => decimal(points);
const twoDecimals = (points: number) => decimal(points, 2);

const MEASURES = [
  { text: t.skill, of: (found: LabFindings) => Math.max(0, found.skill.edge) },
  { text: t.shared, of: (found: LabFindings) => found.shared_wins },
  { text: t.spread, of: (found: LabFindings) => found.score_spread, inPoints: true },
];

export function Sweep({ findings, sweep }: Pick<Run, "findings" | "sweep">) {
  if (!sweep) return null;
  const { setting, skipped } = sweep;
  const heading = settings.labels[setting];
  return (
    <>
      <div class="lab-plots">
        {MEASURES.map(({ text, of, inPoints }) => {
          const points = findings.map((found) => ({
            label: names.value(rulesOf(found)[setting]),
            measures: [{ value: of(found) }],
            rules: names.setting[setting](rulesOf(found)),
            value: of(found),
          }));
          const ranked = [...points].sort((one, other) => one.value - other.value);
          const [low, high] = [ranked[0], ranked[ranked.length - 1]];
          if (!low || !high) return null;
          const [round, exact] = inPoints ? [oneDecimal, twoDecimals] : [percent, exactly];
          const [least, most] = [round(low.value), round(high.value)];
          return (
            <Plot
              key={text.title}
              title={text.title}
              says={least === most ? t.level(most) : t.range(high.rules, most, low.rules, least)}
              guide={text.guide}
              heading={heading}
              series={[text.title]}
              rows={points}
              format={exact}
            >
              <Line rows={points} across={heading} format={round} />
            </Plot>
          );
        })}
      </div>
      {skipped[0] && (
        <details class="muted small">
          <summary>{t.skipped(skipped.map(({ value }) => names.value(value)))}</summary>
          {skipped.map(({ value, reason }) => (
            <p key={value}>{t.why(names.value(value), reason)}</p>
          ))}
        </details>
      )}
    </>
  );
}
