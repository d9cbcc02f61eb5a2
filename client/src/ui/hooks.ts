import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameTime } from "../connection/room";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** React to a change, but not to the first value: a reload replays no fanfare. */
export function useChange<Value>(value: Value, react: (value: Value, before: Value) => unknown) {
  const last = useRef(value);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) react(value, before);
  });
}

/** Whole seconds until a deadline, by the server's clock or by another. */
export function useSecondsLeft(deadline: number, now = gameTime): number {
  const read = () => Math.max(0, Math.ceil((deadline - now()) / 1000));
  const [, show] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => show(read()), 100);
    return () => clearInterval(timer);
  }, [deadline, now]);
  return read();
}

/** A value that goes back to null by itself after a while. */
export function useMoment<Value>(millis: number) {
  const [moment, setMoment] = useState<{ value: Value } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setMoment(null), millis);
    return () => clearTimeout(timer);
  }, [moment, millis]);
  return [moment?.value ?? null, (value: Value) => setMoment({ value })] as const;
}

/** The whole page takes the TV's sizes and colours. */
export function useTvLook(tv: boolean) {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("tv", tv);
    return () => document.documentElement.classList.remove("tv");
  }, [tv]);
}
