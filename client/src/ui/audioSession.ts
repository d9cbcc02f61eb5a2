import { useLayoutEffect } from "preact/hooks";

type Kind = "auto" | "ambient" | "playback" | "play-and-record";

/** Safari's, from iOS 16.4. */
export const { audioSession } = navigator as { audioSession?: { type: Kind } };

/**
 * An iPhone's silent switch mutes `ambient` sound, such as the game's own, but not `playback`.
 * A microphone works only in `play-and-record`, or `auto`.
 */
export function useAudioSession(kind: Kind | null) {
  useLayoutEffect(() => {
    if (!audioSession || !kind) return;
    audioSession.type = kind;
    return () => {
      audioSession.type = "ambient";
    };
  }, [kind]);
}
