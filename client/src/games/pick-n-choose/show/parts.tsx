/** What the scenes have in common. */
import { Sparkles } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Activity, Material } from "../../../generated/wire";
import { Face } from "../../../room/Face";
import { useView } from "../../../room/view";
import { isBlank, Playback } from "../../../surfaces";
import { ActivityIcon, tint } from "../activities";
import { SharedEdits } from "../live/edits";
import { activities, performing } from "../text/party";

export interface Skippable {
  skip: ComponentChildren;
}

const MOST_FACES = 6;

/** False at first, and true once that many milliseconds have passed. */
export function useAfter(millis: number, then: () => void) {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), millis);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => void (passed && then()), [passed]);
  return passed;
}

/** A huddle of faces. Whoever shows it names them nearby. */
export const Faces = ({ players }: { players: number[] }) => (
  <span class={`faces-together ${players.length > 3 ? "many" : ""}`}>
    {players.slice(0, MOST_FACES).map((player, place) => (
      <span key={player} style={{ "--place": place }}>
        <Face id={player} />
      </span>
    ))}
  </span>
);

/** Face down until it has a word. */
export const BigCard = ({ word }: { word: string | null }) => (
  <p key={word} class={`big-card display ${word === null ? "down" : ""}`}>
    {word === null ? <Sparkles /> : <bdi class={word.length > 14 ? "long" : ""}>{word}</bdi>}
  </p>
);

/** The Host in a spotlight, for a clue that is given in the room and leaves nothing to show. */
export const Spotlight = ({ player, activity }: { player: number | null; activity: Activity }) => (
  <div class={`spotlight ${activity}`} style={tint(activity)}>
    {player !== null && <Face id={player} />}
    <ActivityIcon activity={activity} />
  </div>
);

interface ReplayProps {
  surface: string;
  material: Material;
  within: number;
  /** Shown if nothing was made. */
  children?: ComponentChildren;
}

/** One of this turn's pieces, made again at speed. */
export function Replay({ surface, material, within, children }: ReplayProps) {
  const { code } = useView().room;
  const shared = useMemo(() => new SharedEdits(code, surface, false), [code, surface]);
  useLayoutEffect(() => shared.follow(), [shared]);
  const edits = shared.edits.value;
  const blank = useMemo(() => isBlank(material, edits), [material, edits]);
  if (!shared.known.value) return null;
  if (blank) return <>{children}</>;
  const label = performing.surface(activities[material].name);
  return <Playback {...{ material, edits, label, within }} onPlayed={() => {}} />;
}
