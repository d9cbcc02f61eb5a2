import "./film.css";
import { ChevronRight, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { film as t } from "../../text/show";
import { Button } from "../../ui/Button";
import { prefersStillness } from "../../ui/hooks";

/** One rule, acted out. Its last picture should make sense alone: reduced motion shows no other. */
export interface Shot {
  caption: string;
  /** The picture so many seconds in, from 0 to 4. Props glide from each picture to the next. */
  at(seconds: number): ComponentChildren;
}

const SECONDS = 4;
const TICKS = 20;

/** Plays the shots in order. With reduced motion they are stills, turned by a button. */
export function Film({ shots, onEnd }: { shots: Shot[]; onEnd?(): void }) {
  const [tick, setTick] = useState(0);
  const still = prefersStillness();
  const place = Math.min(Math.floor(tick / TICKS), shots.length - 1);
  const ended = tick >= shots.length * TICKS;
  // A TV may have nobody at its remote, so its stills turn by themselves.
  const runs = !ended && (!still || !!onEnd);
  useEffect(() => {
    if (ended) onEnd?.();
    if (!runs) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), (1000 * SECONDS) / TICKS);
    return () => clearInterval(timer);
  }, [runs, ended]);
  const last = place === shots.length - 1;
  const seconds = still ? SECONDS : ((tick - place * TICKS) * SECONDS) / TICKS;
  return (
    <figure class="film">
      <div key={place} class="film-set display" aria-hidden="true">
        {shots[place]?.at(seconds)}
      </div>
      <figcaption class="display" aria-live="polite">
        {shots[place]?.caption}
      </figcaption>
      <div class="film-steps">
        {shots.map(({ caption }, step) => (
          <i key={caption} class={step <= place ? "seen" : ""} />
        ))}
        {!onEnd && (
          <Button
            kind="quiet"
            icon={last ? RotateCcw : ChevronRight}
            label={last ? t.again : t.next}
            onClick={() => setTick(last ? 0 : (place + 1) * TICKS)}
          />
        )}
      </div>
    </figure>
  );
}

interface PropProps {
  /** Its middle, on a set that is 20 wide and 12 high. */
  x: number;
  y: number;
  size?: number;
  /** In degrees. */
  tilt?: number;
  class?: string;
  children?: ComponentChildren;
}

/** Anything on the set. It pops up when it first appears. */
export function Prop({ x, y, size = 1, tilt = 0, children, ...rest }: PropProps) {
  const transform = `translate(${x}em, ${y}em) translate(-50%, -50%) rotate(${tilt}deg)`;
  return (
    <div class="film-prop" style={{ transform }}>
      <div class={rest.class} style={{ fontSize: `${size}em` }}>
        {children}
      </div>
    </div>
  );
}
