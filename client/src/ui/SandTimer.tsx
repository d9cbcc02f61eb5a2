import "./timer.css";
import { common as t } from "../text/common";
import { useChange, useSecondsLeft } from "./hooks";
import { announce } from "./notices";
import { sound } from "./sound";

const HURRY = 10;
const GLASS = "M5 3h20c0 10-8 13-8 17s8 7 8 17H5c0-10 8-13 8-17S5 13 5 3z";

export const clockFace = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

interface Props {
  began: number;
  ends: number;
  /** The clock that the times are on, if it is not the room's. */
  now?: () => number;
}

export function SandTimer({ began, ends, now }: Props) {
  const whole = (ends - began) / 1000;
  const seconds = Math.min(whole, useSecondsLeft(ends, now));
  useChange(seconds, () => {
    if (seconds <= HURRY) sound("tick");
    if ([60, 30, HURRY].includes(seconds)) announce(t.secondsLeft(seconds));
  });
  const sand = (seconds / whole) * 14;
  return (
    <p class={`sand-timer ${seconds <= HURRY ? "hurry" : ""}`} role="timer" aria-label={t.timeLeft}>
      <svg viewBox="0 0 30 40" aria-hidden="true">
        <clipPath id="glass">
          <path d={GLASS} />
        </clipPath>
        <g class="sand" clip-path="url(#glass)">
          <rect y={20 - sand} width="30" height={sand} />
          <path d={`M0 40v${sand - 15}l15-3 15 3V40z`} />
          {seconds > 0 && <path class="stream" d="M15 19v18" />}
        </g>
        <path class="glass" d={`${GLASS}M2 2.500h26M2 37.500h26`} />
      </svg>
      {clockFace(seconds)}
    </p>
  );
}
