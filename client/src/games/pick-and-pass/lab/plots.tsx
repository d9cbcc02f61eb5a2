/** Bar and line plots. They have no viewBox, so their text is the page's own size on any screen. */

import type { ComponentChildren } from "preact";
import { percent } from "../../../language/format";
import { exactly, results as t } from "../text/lab";

export interface Measure {
  value: number;
  interval?: [number, number];
}

/** A measure of each series: the run's, then that of any variant compared with it. */
export interface Row {
  label: string;
  measures: Measure[];
}

const FILLS = ["var(--accent)", "url(#lab-hatch)"];
const LETTERS_ACROSS = 28;

const place = (fraction: number) => `${Math.max(0, fraction) * 100}%`;

/** It also defines the hatching, so it must be on the page with any plot of two series. */
export function Legend({ series }: { series: string[] }) {
  return (
    <ul class="row lab-legend display">
      {series.map((name, at) => (
        <li key={at}>
          <svg aria-hidden="true">
            {at === 1 && (
              <pattern
                id="lab-hatch"
                width="6"
                height="6"
                patternUnits="userSpaceOnUse"
                patternTransform="rotate(45)"
              >
                <rect width="6" height="6" fill="var(--sun)" />
                <rect width="1.5" height="6" fill="var(--night)" />
              </pattern>
            )}
            <rect class="lab-bar" width="100%" height="100%" rx="3" fill={FILLS[at]} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

interface PlotProps {
  title: string;
  /** What it shows, in a sentence. */
  says: string;
  /** How to read it. */
  guide?: string;
  heading: string;
  series: string[];
  rows: Row[];
  format?(value: number): string;
  children: ComponentChildren;
}

/** The frame of a plot, with its numbers as a table. */
export function Plot({ title, says, guide, heading, series, rows, children, ...rest }: PlotProps) {
  const { format = exactly } = rest;
  return (
    <section class="panel stack lab-plot" aria-label={title}>
      <h3>{title}</h3>
      <p>{says}</p>
      <div role="img" aria-label={t.plotOf(title)}>
        {children}
      </div>
      {guide && <p class="muted small">{guide}</p>}
      <details>
        <summary>{t.numbers}</summary>
        <table aria-label={title}>
          <thead>
            <tr>
              {[heading, ...series].map((name, at) => (
                <th key={at} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, measures }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {measures.map(({ value, interval }, at) => (
                  <td key={at}>
                    {format(value)}
                    {interval && <small class="muted">{t.between(...interval)}</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

/** Bars across, from 0 to `most`, with a dashed line at `mark`. */
export function Bars({ rows, most = 1, mark }: { rows: Row[]; most?: number; mark?: number }) {
  const x = (value: number) => place(value / most);
  return (
    <div class="stack lab-bars">
      {rows.map(({ label, measures }) => (
        <div key={label}>
          <p>{label}</p>
          {measures.map(({ value, interval }, at) => (
            <div key={at} class="lab-track">
              <svg aria-hidden="true">
                <rect width="100%" height="100%" rx="3" fill="var(--paper)" />
                <rect class="lab-bar" width={x(value)} height="100%" rx="3" fill={FILLS[at]} />
                {mark && <line class="lab-mark" x1={x(mark)} x2={x(mark)} y1="-15%" y2="115%" />}
                {interval && <Whiskers low={x(interval[0])} high={x(interval[1])} />}
              </svg>
              <b>{exactly(value)}</b>
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Drawn twice, light under dark, to show on a bar and off it. */
function Whiskers({ low, high }: { low: string; high: string }) {
  return (
    <>
      {["lab-halo", "lab-whiskers"].map((layer) => (
        <g key={layer} class={layer}>
          <line x1={low} x2={high} y1="50%" y2="50%" />
          <line x1={low} x2={low} y1="25%" y2="75%" />
          <line x1={high} x2={high} y1="25%" y2="75%" />
        </g>
      ))}
    </>
  );
}

/** A round figure that the tallest measure does not pass. */
function topOf(rows: Row[]) {
  const tallest = Math.max(0.1, ...rows.flatMap((row) => row.measures.map(({ value }) => value)));
  const step = tallest <= 1 ? 0.1 : 10 ** Math.floor(Math.log10(tallest));
  return Math.ceil(tallest / step) * step;
}

function Axes({ rows, format }: { rows: Row[]; format(value: number): string }) {
  const longest = Math.max(...rows.map(({ label }) => label.length));
  const every = rows.length > 3 ? Math.ceil((rows.length * longest) / LETTERS_ACROSS) : 1;
  return (
    <>
      {[0, 0.5, 1].map((height) => (
        <g key={height}>
          <line class="lab-grid" x2="100%" y1={place(1 - height)} y2={place(1 - height)} />
          <text x="-0.4em" y={place(1 - height)} dy="0.35em" text-anchor="end">
            {format(topOf(rows) * height)}
          </text>
        </g>
      ))}
      {rows.map(({ label }, column) => (
        <text
          key={label}
          x={place((column + 0.5) / rows.length)}
          y="100%"
          dy="1.3em"
          text-anchor="middle"
        >
          {column % every === 0 && label}
        </text>
      ))}
    </>
  );
}

interface LineProps {
  rows: Row[];
  /** What the rows' labels are values of. */
  across: string;
  format(value: number): string;
}

/** A point for each row's first measure, joined up. */
export function Line({ rows, across, format }: LineProps) {
  const points = rows.map(({ measures }, column) => ({
    x: place((column + 0.5) / rows.length),
    y: place(1 - (measures[0]?.value ?? 0) / topOf(rows)),
  }));
  return (
    <svg class="lab-columns lab-line" aria-hidden="true">
      <Axes rows={rows} format={format} />
      <text x="50%" y="100%" dy="2.7em" text-anchor="middle">
        {across}
      </text>
      {points.slice(1).map(({ x, y }, at) => (
        <line key={x} class="lab-step" x1={points[at]?.x} y1={points[at]?.y} x2={x} y2={y} />
      ))}
      {points.map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r="4.5" />
      ))}
    </svg>
  );
}

export function Columns({ rows }: { rows: Row[] }) {
  const top = topOf(rows);
  return (
    <svg class="lab-columns" aria-hidden="true">
      <Axes rows={rows} format={percent} />
      {rows.map(({ label, measures }, column) => (
        <g key={label}>
          {measures.map(({ value }, at) => (
            <rect
              key={at}
              class="lab-bar"
              x={place((column + 0.1 + (0.8 * at) / measures.length) / rows.length)}
              y={place(1 - value / top)}
              width={place(0.8 / measures.length / rows.length)}
              height={place(value / top)}
              fill={FILLS[at]}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
