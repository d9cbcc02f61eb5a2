import { useEffect } from "preact/hooks";
import { audioSession } from "../ui/audioSession";

/** A browser may drop a lock or pause a video, and may allow either only after a tap. */
const CHANCES = ["visibilitychange", "click", "keydown"];

/** Keep the screen on: with a wake lock or, on plain HTTP where there is none, with a video. */
export function useStayAwake() {
  useEffect(() => {
    const { hold, release } = navigator.wakeLock ? wakeLock() : blankVideo();
    const again = (event?: Event) => document.hidden || hold(event?.type === "click");
    again();
    for (const type of CHANCES) document.addEventListener(type, again);
    return () => {
      for (const type of CHANCES) document.removeEventListener(type, again);
      release();
    };
  }, []);
}

interface WakeMethod {
  hold(tapped: boolean): void;
  release(): void;
}

function wakeLock(): WakeMethod {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const drop = () => {
    lock = undefined;
    return undefined;
  };
  return {
    hold() {
      lock ??= navigator.wakeLock.request("screen").then((held) => {
        held.onrelease = drop;
        return held;
      }, drop);
    },
    release: () => lock?.then((held) => held?.release()),
  };
}

/**
 * Browsers keep the screen on for a video that is playing. Chromium and Firefox ignore a small,
 * mute file, but not a stream. Safari ignores any video that loops or has no sound.
 */
function blankVideo(): WakeMethod {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream?.();
  if (!stream) return { hold() {}, release() {} };
  const video = document.createElement("video");
  Object.assign(video, { className: "stay-awake", muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  video.srcObject = stream;
  document.body.append(video);
  let audio: AudioContext | undefined;
  return {
    hold(tapped) {
      if (tapped && navigator.vendor.startsWith("Apple")) {
        audio ??= addSilence(stream);
        audio.resume();
        video.muted = false;
      }
      if (!video.paused) return;
      video.play().catch(() => {});
      // A stream starts with its first frame.
      pen?.fillRect(0, 0, 16, 16);
    },
    release() {
      video.remove();
      for (const track of stream.getTracks()) track.stop();
      audio?.close();
    },
  };
}

function addSilence(stream: MediaStream): AudioContext {
  // Or the silence would stop the party's music.
  if (audioSession?.type === "auto") audioSession.type = "ambient";
  const audio = new AudioContext();
  for (const track of audio.createMediaStreamDestination().stream.getTracks()) {
    stream.addTrack(track);
  }
  return audio;
}
