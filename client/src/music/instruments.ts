/** The instruments. A note is one source and one envelope, which an old TV can keep up with. */
import type { Drum, Note, Voice } from "./notation";

interface Timbre {
  /** The strength of each harmonic, from the first. */
  harmonics: number[];
  level: number;
  /** In seconds: the time to full strength, and then the time to fall to about a third. */
  attack: number;
  decay: number;
}

const VOICES: Record<Voice, Timbre> = {
  mallet: { harmonics: [1, 0.08, 0, 0.28], level: 0.15, attack: 0.003, decay: 0.22 },
  flute: { harmonics: [1, 0.3, 0.12, 0.03], level: 0.085, attack: 0.035, decay: 1.4 },
  brass: { harmonics: [1, 0.8, 0.6, 0.4, 0.25, 0.14, 0.07], level: 0.12, attack: 0.025, decay: 2 },
  pluck: { harmonics: [1, 0.5, 0.4, 0.15, 0.12, 0.05], level: 0.18, attack: 0.003, decay: 0.16 },
  keys: { harmonics: [1, 0.45, 0.1, 0.12], level: 0.042, attack: 0.006, decay: 0.4 },
  // A TV's speakers give little of a low note but its overtones.
  bass: { harmonics: [1, 0.7, 0.35, 0.18, 0.08], level: 0.12, attack: 0.006, decay: 0.35 },
};

/** A drum is noise around a frequency, or a tone that falls from one to another. */
const DRUMS: Record<Drum, { level: number; decay: number; hertz: number; to?: number }> = {
  kick: { level: 0.16, decay: 0.05, hertz: 170, to: 50 },
  block: { level: 0.05, decay: 0.015, hertz: 1250, to: 1000 },
  snare: { level: 0.17, decay: 0.04, hertz: 1900 },
  hat: { level: 0.06, decay: 0.016, hertz: 8500 },
};

const RELEASE = 0.035;
const isDrum = (by: Note["by"]): by is Drum => by in DRUMS;

/** Gives a function that plays a note into `out`. Its `at` and `lasts` are in seconds. */
export function instruments(audio: BaseAudioContext) {
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  const waves: Partial<Record<Voice, PeriodicWave>> = {};

  function strike(drum: Drum, at: number, force: number, envelope: GainNode) {
    const { level, decay, hertz, to } = DRUMS[drum];
    envelope.gain.linearRampToValueAtTime(level * force, at + 0.002);
    envelope.gain.setTargetAtTime(0, at + 0.002, decay);
    const source = to
      ? new OscillatorNode(audio)
      : new AudioBufferSourceNode(audio, { buffer: noise });
    if (source instanceof OscillatorNode) {
      source.frequency.setValueAtTime(hertz, at).setTargetAtTime(to ?? hertz, at, 0.03);
      source.connect(envelope);
    } else {
      const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz, Q: 0.8 });
      source.connect(band).connect(envelope);
    }
    source.start(at);
    source.stop(at + 6 * decay);
  }

  return function play({ by, at, lasts, pitch, force }: Note, out: AudioNode) {
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.connect(out);
    if (isDrum(by)) return strike(by, at, force, envelope);
    const { harmonics, level, attack, decay } = VOICES[by];
    waves[by] ??= new PeriodicWave(audio, {
      real: [0, ...harmonics].map(() => 0),
      imag: [0, ...harmonics],
    });
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const tone = new OscillatorNode(audio, { frequency });
    tone.setPeriodicWave(waves[by]);
    const ends = at + Math.max(attack + 0.01, lasts * 0.9);
    envelope.gain.linearRampToValueAtTime(level * force, at + attack);
    envelope.gain.setTargetAtTime(0, at + attack, decay).setTargetAtTime(0, ends, RELEASE);
    tone.connect(envelope);
    tone.start(at);
    tone.stop(ends + 6 * RELEASE);
  };
}
