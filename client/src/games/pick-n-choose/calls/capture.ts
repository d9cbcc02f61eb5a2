import { type Act, MEDIA, type Obstacle } from "./signalling";

const CAMERA = { facingMode: "user", width: 480, height: 360, frameRate: 20 };
// A filter made for speech takes a steady hum for noise, and removes it.
const UNFILTERED = { noiseSuppression: false, echoCancellation: false, autoGainControl: false };

/** What rules a call out before anyone is asked. */
export function foreseen(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  return navigator.mediaDevices && window.RTCPeerConnection ? null : "unsupported";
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
    const { name } = error as DOMException;
    if (name === "NotAllowedError" || name === "SecurityError") return "denied";
    return name === "NotFoundError" ? "missing" : "busy";
  }
}

export function release(stream: MediaStream) {
  for (const track of stream.getTracks()) track.stop();
}
