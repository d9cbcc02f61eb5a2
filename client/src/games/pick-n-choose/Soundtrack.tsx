import type { PartyView } from "../../generated/wire";
import { type Cue, useMusic } from "../../music/cue";
import { useSecondsLeft } from "../../ui/hooks";
import type { Scene } from "./show/scenes";
import { useSpinning } from "./Wheel";

/** As long as the tune that is played for them. */
const LAST_SECONDS = 12;

/** A steal's two scenes are left to their drumroll and their verdict. */
const SCENES: Record<Scene["kind"], Cue | null> = {
  drumroll: null,
  verdict: null,
  opening: "thinking",
  card: "thinking",
  award: "thinking",
  race: "hurry",
};

/** Chooses the TV's music. It is a component, so that its clock redraws nothing else. */
export function Soundtrack({ game, scene }: { game: PartyView; scene?: Scene }) {
  const { phase } = game;
  const ends = phase.type === "performing" ? phase.ends : null;
  const hurry = useSecondsLeft(ends ?? 0) <= LAST_SECONDS && ends !== null;
  const spinning = useSpinning(game.stop);

  function cue(): Cue | null {
    switch (phase.type) {
      case "appointing":
        return "lobby";
      case "ready":
        return spinning ? "spin" : "lobby";
      case "performing": {
        const activity = game.slots[phase.face_up ?? -1]?.activity;
        // These clues are sounds, in the room or over a call, and any tune would muddle them.
        if (activity === "hum" || activity === "clown") return null;
        return hurry ? "hurry" : "turn";
      }
      case "stealing":
        return "sneak";
      case "reviewing":
        return "thinking";
      case "over":
        return "win";
    }
  }
  useMusic(scene ? SCENES[scene.kind] : cue());
  return null;
}
