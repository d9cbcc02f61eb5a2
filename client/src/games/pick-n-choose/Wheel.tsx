import "./wheel.css";
import { useEffect, useState } from "preact/hooks";
import type { Sector } from "../../generated/wire";
import { signed } from "../../ui/cheer";
import { prefersStillness, useChange } from "../../ui/hooks";
import { sound } from "../../ui/sound";
import { ICONS } from "./activities";
import { ready as t } from "./text/party";

const SPIN_SECONDS = 3.2;
const CLICKS = 26;

/** Whether the Wheel is still turning towards `stop`, and so the result is not yet to be told. */
export function useSpinning(stop: number | null): boolean {
  const [told, setTold] = useState(stop);
  useEffect(() => {
    const wait = stop === null || prefersStillness() ? 0 : SPIN_SECONDS * 1000;
    const timer = setTimeout(() => setTold(stop), wait);
    return () => clearTimeout(timer);
  }, [stop]);
  return stop !== null && told !== stop;
}

/** It spins when `stop` goes from null to a sector's place. The server has already chosen it. */
export function Wheel({ sectors, stop }: { sectors: Sector[]; stop: number | null }) {
  useChange(stop, () => {
    if (stop === null || prefersStillness()) return;
    for (let click = 1; click < CLICKS; click++) {
      sound("tick", SPIN_SECONDS * (1 - (1 - click / CLICKS) ** 0.4));
    }
    sound(sectors[stop] === "-100" ? "wrong" : "right", SPIN_SECONDS);
  });
  const angle = 360 / sectors.length;
  const half = (angle * Math.PI) / 360;
  const [x, y] = [92 * Math.sin(half), -92 * Math.cos(half)];
  const turning = {
    transform: `rotate(${stop === null ? 0 : 4 * 360 - stop * angle}deg)`,
    transitionDuration: `${stop === null ? 0 : SPIN_SECONDS}s`,
  };
  return (
    <svg class="wheel" viewBox="-100 -106 200 208" role="img" aria-label={t.wheel}>
      <circle r="97" class="wheel-rim" />
      <g class="wheel-disc" style={turning}>
        {sectors.map((sector, place) => {
          const Icon = sector === "-100" ? null : ICONS[sector];
          return (
            <g key={place} transform={`rotate(${place * angle})`}>
              <path
                class="wheel-sector"
                d={`M0 0L${-x} ${y}A92 92 0 0 1 ${x} ${y}z`}
                style={{ fill: `var(--${Icon ? sector : "night"})` }}
              />
              {Icon ? <Icon x={-12} y={-81} /> : <text y="-64">{signed(-100)}</text>}
            </g>
          );
        })}
      </g>
      <circle r="21" class="wheel-rim" />
      <text class="wheel-hub" y="6">
        ×2
      </text>
      <path class="wheel-rim" d="M-10-104h20l-10 21z" />
    </svg>
  );
}
