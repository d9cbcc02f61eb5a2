/** Help that is given once. */
import { Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../connection/memory";
import { prefersStillness } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { useTable } from "./table";
import { howToPlay as t } from "./text/howToPlay";

export const RulesFilm = lazy(async () => (await import("./RulesFilm")).RulesFilm);

/** The TV acts out the rules while the first Host is chosen, and then shows its children. */
export function RulesFirst({ children }: { children: ComponentChildren }) {
  const { game, tv, room } = useTable();
  const [ended, setEnded] = useState(false);
  // The film has a steal in it, which a lone side never meets.
  const fits = tv && room.match?.number === 1 && game.turn === 1 && game.sides.length > 1;
  return fits && !ended && !prefersStillness() ? (
    <RulesFilm onEnd={() => setEnded(true)} />
  ) : (
    children
  );
}

/** For a Host who is about to turn the timer, on a device that has never hosted. */
export function HostHint() {
  const [first] = useState(() => !recall("hosted"));
  useEffect(() => remember("hosted", "yes"), []);
  if (!first) return null;
  return (
    <p class="note small">
      <Lightbulb /> {t.firstTime}
    </p>
  );
}
