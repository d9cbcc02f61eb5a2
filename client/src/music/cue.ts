/** What the TV should be playing. A screen names a mood, and knows nothing of how it sounds. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export type Cue = "lobby" | "thinking" | "turn" | "hurry" | "spin" | "sneak" | "win";

export const cue = signal<Cue | null>(null);

/** Asks for that music while the component is shown. Null is silence. */
export function useMusic(wanted: Cue | null) {
  useLayoutEffect(() => {
    cue.value = wanted;
    return () => (cue.value = null);
  }, [wanted]);
}
