import { useEffect, useState } from "preact/hooks";
import { listen, post } from "../../connection/room";
import type { Reacted, Reaction } from "../../generated/wire";
import { reactions as t } from "../../text/faces";
import { Drawing, Face } from "../Face";
import { useView } from "../view";
import { dot, type Features, pair } from "./features";

const heart = (x: number) => `M${x} 25.5l-5-5a3 3 0 0 1 5-3.6a3 3 0 0 1 5 3.6Z`;

const MOODS: Record<Reaction, Features> = {
  laugh: {
    eyes: { line: "M11 16.5l6 3l-6 3M29 16.5l-6 3l6 3" },
    mouth: { pink: "M11.5 26.5h17q-1 9-8.5 9t-8.5-9Z" },
  },
  wow: {
    eyes: { white: pair(6, 19, 4.8), black: pair(6, 19, 1) },
    mouth: { pink: dot(20, 31, 4.2) },
  },
  love: { eyes: { pink: heart(13.5) + heart(26.5) }, mouth: { line: "M13.5 29.5q6.5 7 13 0" } },
  groan: {
    eyes: { line: "M11 18l6-2.5M29 18l-6-2.5", black: pair(5.5, 22, 1.2) },
    mouth: { line: "M12.5 32l3-2.5l3 2.5l3-2.5l3 2.5l3-2.5" },
  },
};
const SKINS = { laugh: "#ffd95e", wow: "#8fdcff", love: "#ffc4dc", groan: "#b5e88a" };

const Mood = ({ reaction }: { reaction: Reaction }) => (
  <Drawing features={MOODS[reaction]} skin={SKINS[reaction]} />
);

export function ReactionButtons() {
  return (
    <fieldset class="reaction-buttons" aria-label={t.title}>
      {(Object.keys(MOODS) as Reaction[]).map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t.names[reaction]}
          title={t.names[reaction]}
          onClick={() => post({ type: "react", reaction })}
        >
          <Mood reaction={reaction} />
        </button>
      ))}
    </fieldset>
  );
}

/** As long as the animation in faces.css. */
const SHOWN_FOR = 2400;

/** Reactions rise along the edge of the screen, each with its sender's face. */
export function RisingReactions() {
  const { tv, member } = useView();
  const [shown, setShown] = useState<(Reacted & { number: number })[]>([]);
  useEffect(() => {
    let count = 0;
    return listen((message) => {
      if (message.type !== "reacted") return;
      const latest = { ...message, number: count++ };
      setShown((all) => [...all, latest].slice(tv ? -20 : -5));
      setTimeout(() => setShown((all) => all.filter((one) => one !== latest)), SHOWN_FOR);
    });
  }, [tv]);
  return (
    <div class="reactions" aria-hidden="true">
      {shown.map(({ number, player, reaction }) => (
        // The golden ratio spreads them out, however many come in a row.
        <span key={number} class={`reaction ${reaction}`} style={{ "--at": (number * 0.618) % 1 }}>
          <Mood reaction={reaction} />
          {player !== null && member(player) && <Face id={player} />}
        </span>
      ))}
    </div>
  );
}
