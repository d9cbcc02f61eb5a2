import "./overlays.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersStillness } from "./hooks";
import { sound } from "./sound";

const COLOURS = ["--sun", "--team-0", "--team-1", "--team-3", "--accent", "--good"];

/** The winners' moment. */
export function Confetti() {
  useEffect(() => sound("win"), []);
  const pieces = useMemo(
    () =>
      Array.from({ length: 60 }, (_, place) => ({
        left: `${Math.random() * 100}%`,
        background: `var(${COLOURS[place % COLOURS.length]})`,
        animationDelay: `${Math.random() * 1.6}s`,
        animationDuration: `${2.2 + Math.random() * 1.6}s`,
        "--drift": `${Math.random() * 30 - 15}vw`,
      })),
    [],
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}

export const signed = (points: number) => String(points).replace("-", "−");

/** A number that counts its way to each new value, starting at `from` if that is given. */
export function CountUp({ value, from }: { value: number; from?: number }) {
  const [shown, setShown] = useState(from ?? value);
  useEffect(() => {
    if (shown === value || prefersStillness()) return setShown(value);
    const began = performance.now();
    const timer = setInterval(() => {
      const done = Math.min(1, (performance.now() - began) / 700);
      setShown(Math.round(shown + (value - shown) * (1 - (1 - done) ** 2)));
      if (done === 1) clearInterval(timer);
    }, 40);
    return () => clearInterval(timer);
  }, [value]);
  return <>{signed(shown)}</>;
}
