/** Short sounds, made on the spot: there is nothing to download. */
import { signal } from "@preact/signals";
import { recall, remember } from "../connection/memory";

/** Semitones above middle C, then the start and the length in seconds. */
type Note = [number, number, number];

const run = (step: number, length: number, ...pitches: number[]) =>
  pitches.map((pitch, place): Note => [pitch, place * step, length]);

const SOUNDS = {
  join: run(0.07, 0.14, 7, 14),
  flip: run(0.035, 0.06, 12, 19),
  pass: run(0.06, 0.1, 7, 2),
  tick: run(0, 0.04, 24),
  drumroll: run(0.07, 0.07, ...Array.from({ length: 25 }, (_, beat) => beat / 2 - 12)),
  start: run(0.11, 0.2, 0, 7, 12),
  right: run(0.07, 0.28, 12, 16, 19, 24),
  wrong: run(0.2, 0.3, -2, -3, -4, -8),
  time: run(0.16, 0.4, 19, 12, 19, 12),
  win: [...run(0.12, 0.2, 0, 4, 7, 12, 7), ...run(0, 0.9, 12, 16, 19).map(later(0.62))],
} satisfies Record<string, Note[]>;

function later(by: number) {
  return ([pitch, start, length]: Note): Note => [pitch, start + by, length];
}

export const muted = signal(recall("muted") === "yes");
let audio: AudioContext | undefined;

export function toggleMute() {
  muted.value = !muted.value;
  remember("muted", muted.value ? "yes" : "no");
}

export const audioRuns = signal(false);

/** The page's one context. It may not run until the page has been touched. */
export function audioContext(): AudioContext {
  audio ??= new AudioContext();
  audio.onstatechange = () => (audioRuns.value = audio?.state === "running");
  audioRuns.value = audio.state === "running";
  if (audio.state !== "running") audio.resume();
  return audio;
}

for (const event of ["click", "keydown"]) addEventListener(event, audioContext);

export function sound(name: keyof typeof SOUNDS, delay = 0) {
  if (audio?.state !== "running" || muted.peek()) return;
  for (const [pitch, start, length] of SOUNDS[name]) {
    const at = audio.currentTime + delay + start;
    const tone = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 261.6 * 2 ** (pitch / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.16, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
