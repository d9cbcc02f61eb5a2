/** The ways in to the show. Its code is fetched as a game starts, and play never waits for it. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { PartyView } from "../../../generated/wire";
import { prefersStillness } from "../../../ui/hooks";
import { onDemand } from "../../../ui/lazy";
import { type Scene, scenesFor } from "./scenes";

export const show = onDemand(() => import("./screens"));

/** The scene that stands in for the phase's own screen just now, if there is one. */
export function useScene(game: PartyView) {
  const seen = useRef(game);
  const queue = useRef<Scene[]>([]);
  const [, redraw] = useState<Scene[]>();
  useEffect(() => void show.fetch(), []);
  // Worked out while rendering: an effect would let the outcome flash up first.
  if (seen.current !== game && show.loaded.value && !prefersStillness()) {
    queue.current = scenesFor(seen.current, game) ?? queue.current;
  }
  seen.current = game;
  const [scene] = queue.current;
  function cutTo(scenes: Scene[]) {
    queue.current = scenes;
    redraw(scenes);
  }
  useEffect(() => {
    if (!scene) return;
    const next = () => cutTo(queue.current.filter((other) => other !== scene));
    const timer = setTimeout(next, scene.lasts);
    return () => clearTimeout(timer);
  }, [scene]);
  return { scene, skip: () => cutTo([]) };
}
