import { useSignal } from "@preact/signals";
import { Play, Square } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { surfaces } from "../text/surfaces";
import { prefersStillness } from "../ui/hooks";
import type { Edit, Material } from "./edits";
import { useRenderer } from "./renderer";

interface Props {
  material: Material;
  edits: readonly Edit[];
  label: string;
  /** Given, it plays at once and has no button, and this is called when it has finished. */
  onPlayed?(): void;
  /** The milliseconds that it may then take. */
  within?: number;
}

/** A finished piece that fills its parent box, with a button to watch it being made. */
export function Playback({ material, edits, label, onPlayed, within }: Props) {
  const renderer = useRenderer(material);
  const playing = useSignal(false);

  useLayoutEffect(() => {
    renderer.onCaughtUp = () => {
      playing.value = false;
      onPlayed?.();
    };
    renderer.timeline.show(edits);
    if (onPlayed) renderer.timeline.replay(performance.now(), prefersStillness(), within);
    renderer.wake();
  }, [renderer, edits]);

  function toggle(): void {
    playing.value = !playing.value;
    if (playing.value) renderer.timeline.replay(performance.now(), prefersStillness());
    else renderer.timeline.show(edits);
    renderer.wake();
  }

  const Icon = playing.value ? Square : Play;
  return (
    <div class="surface-box">
      <div class="surface-layout">
        <div class="surface-board">
          <canvas ref={renderer.canvas} class="surface-canvas" role="img" aria-label={label} />
          {edits.length > 0 && !onPlayed && (
            <button
              type="button"
              class="surface-play"
              aria-label={playing.value ? surfaces.stop(label) : surfaces.play(label)}
              onClick={toggle}
            >
              <Icon size={18} fill="currentColor" aria-hidden="true" />
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
