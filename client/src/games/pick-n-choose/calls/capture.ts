import { type Act, MEDIA, type Obstacle } from "./signalling";

const CAMERA = { facingMode: "user", width: 480, height: 360, frameRate: 20 };
// A filter made for speech takes a steady hum for noise, and removes it.
const UNFILTERED = { noiseSuppression: false, echoCancellation: false, autoGainControl: false };

/** What rules a call out before anyone is asked. */
export function foreseen(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  return navigator.mediaDevices ? null : "unsupported";
}

export async function capture(act: Act): Promise<MediaStream | Obstacle> {
  try {
    const stream = await navigator.mediaDevices.getUserMedia({
      video: MEDIA[act].includes("video") && CAMERA,
      audio: MEDIA[act].includes("audio") && UNFILTERED,
    });
    for (const track of stream.getTracks()) {
      track.contentHint = track.kind === "audio" ? "music" : "motion";
    }
    return stream;
  } catch (error) {
    return causeOf(error as DOMException, act);
  }
}

async function causeOf({ name, message }: DOMException, act: Act): Promise<Obstacle> {
  if (name === "NotAllowedError") {
    // Only Chromium tells these apart, and only in its message.
    if (message.includes("by system")) return "system";
    return message.includes("dismissed") ? "dismissed" : "denied";
  }
  if (name === "NotFoundError") {
    const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
    const lacking = MEDIA[act].find((kind) => !devices.some((d) => d.kind === `${kind}input`));
    // Firefox finds nothing when the system keeps from it a device that is there.
    if (!lacking) return "system";
    return lacking === "video" ? "no-camera" : "no-microphone";
  }
  return name === "NotReadableError" ? "busy" : "broken";
}

export function release(stream: MediaStream) {
  for (const track of stream.getTracks()) track.stop();
}
