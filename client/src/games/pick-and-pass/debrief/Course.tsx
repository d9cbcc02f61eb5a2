import "./course.css";
import { percent } from "../../../language/format";
import { usePlace } from "../../../room/place";
import { course as t } from "../text/debrief";
import { aboutTurn } from "./sentences";
import { nameAt, type Story } from "./story";

/** With its player's initial at every point, these tell the lines apart without colour. */
const DASHES = ["none", "9 6", "0.1 6", "12 6 0.1 6", "3 6", "20 7", "9 5 0.1 5 0.1 5", "3 12"];
const MARGIN = { left: 50, right: 16, top: 34, bottom: 34 };

/** Everyone's chance of winning, round by round, and the turning point. */
export function Course({ story }: { story: Story }) {
  const { tv } = usePlace();
  const { chances, names, turning_point: turn } = story;
  const [width, height] = tv ? [560, 350] : [340, 260];
  const last = chances.length - 1;
  const x = (round: number) => MARGIN.left + (round / last) * (width - MARGIN.left - MARGIN.right);
  const y = (chance: number) => MARGIN.top + (1 - chance) * (height - MARGIN.top - MARGIN.bottom);
  // The winners' lines are drawn last, on top.
  const seats = [...names.keys()].sort(
    (a, b) => Number(story.winners.includes(a)) - Number(story.winners.includes(b)),
  );
  return (
    <div class="course">
      <svg class="panel" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {turn && (
          <g class="turn">
            <rect x={x(turn.round - 1)} y={y(1)} width={x(1) - x(0)} height={y(0) - y(1)} />
            <text x={Math.min(x(turn.round - 0.5), width - 46)} y={y(1) - 15}>
              {t.turn}
            </text>
          </g>
        )}
        {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
          <g key={chance} class="level">
            <path d={`M${x(0)} ${y(chance)}H${x(last)}`} />
            <text x={x(0) - 13} y={y(chance) + 4}>
              {percent(chance)}
            </text>
          </g>
        ))}
        {chances.map((_, round) => (
          <text key={round} x={x(round)} y={height - 7}>
            {round === 0 ? t.deal : round}
          </text>
        ))}
        {seats.map((seat) => (
          <Line
            key={seat}
            story={story}
            seat={seat}
            points={chances.map((row, round) => [x(round), y(row[seat] ?? 0)])}
          />
        ))}
      </svg>
      <div class="stack">
        {!tv && <p class="small">{t.differs}</p>}
        <ul class="course-legend row" aria-hidden="true">
          {names.map((name, seat) => (
            <li key={name}>
              <svg viewBox="0 0 68 22" aria-hidden="true">
                <Line story={story} seat={seat} points={[[57, 11]]} from="2,11" />
              </svg>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        <div class="note">
          <h4>{turn ? t.turnTitle(turn.round) : t.noTurnTitle}</h4>
          <p>{turn ? aboutTurn(turn, story, nameAt(story, turn.seat)).join(" ") : t.noTurn}</p>
        </div>
      </div>
      <Figures story={story} />
    </div>
  );
}

interface LineProps {
  story: Story;
  seat: number;
  points: [number, number][];
  /** An unmarked point to begin at. */
  from?: string;
}

function Line({ story, seat, points, from = "" }: LineProps) {
  const name = nameAt(story, seat);
  // "Gobbler" and "Gobbler 2" are G and G2.
  const initial = `${[...name][0]?.toUpperCase()}${name.match(/ (\d)$/)?.[1] ?? ""}`;
  return (
    <g class="chance-line" style={{ "--hue": ((story.seats[seat]?.player ?? 0) * 137.5) % 360 }}>
      <polyline points={`${from} ${points.join(" ")}`} stroke-dasharray={DASHES[seat]} />
      {points.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r="9.5" />
          <text y="4">{initial}</text>
        </g>
      ))}
    </g>
  );
}

/** The chart, for a screen reader. */
function Figures({ story: { chances, names } }: { story: Story }) {
  return (
    <div class="unseen">
      <table>
        <thead>
          <tr>
            <th>{t.player}</th>
            {chances.map((_, round) => (
              <th key={round}>{round === 0 ? t.deal : t.after(round)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name, seat) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {chances.map((row, round) => (
                <td key={round}>{percent(row[seat] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
