/**
 * Tunes are written as text. A part is one bar cut into equal steps, where `.` is a rest and `-`
 * holds the note before. In a chord part or a drum part, `x` is a hit and `o` is a soft one.
 */
import type { Cue } from "./cue";

export type Voice = "mallet" | "flute" | "brass" | "pluck" | "keys" | "bass";
export type Drum = "kick" | "snare" | "hat" | "block";

export interface Tune {
  /** Beats a minute, four to the bar. */
  tempo: number;
  /** How late the off-beats come, in beats. */
  swing?: number;
  level: number;
  /** Who has the melody each time round. With null, the rhythm section plays alone. */
  leads: (Voice | null)[];
  /** Steps of the chord: 1, 3, 5 and 8, and `>` for the note that leads up to the next chord. */
  bass: string;
  chords: string;
  drums: Partial<Record<Drum, string>>;
  /** The snare's part in every eighth bar. */
  fill?: string;
  /** Each is a chord and the melody over it, such as `Am: A4 - C5 .`. */
  bars: string[];
  /** After an interruption it goes on from where it was. */
  resumes?: boolean;
  /** It is played once, and this follows. */
  next?: Cue | null;
}

/** `at` and `lasts` are in beats from the start of the bar. `pitch` is a MIDI number. */
export interface Note {
  by: Voice | Drum;
  at: number;
  lasts: number;
  pitch: number;
  force: number;
}

const CHORDS: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/** Semitones above C, and whatever follows the note's name. */
function named(text: string): [number, string] {
  const [, letter, sign, rest = ""] = text.match(/^([A-G])([#b]?)(.*)$/) ?? [];
  if (!letter) throw new Error(`"${text}" does not begin with a note`);
  return ["C D EF G A B".indexOf(letter) + (sign === "#" ? 1 : sign ? -1 : 0), rest];
}

export function chordOf(bar: string): number[] {
  const [root, kind] = named(bar.split(":")[0] ?? "");
  const chord = CHORDS[kind];
  if (!chord) throw new Error(`"${bar}" has an unknown chord`);
  return chord.map((step) => root + step);
}

/** The same note, in the octave that begins at `lowest`. */
const above = (lowest: number, pitch: number) => lowest + ((pitch - lowest + 120) % 12);

/** Everything that is played in a bar. `count` runs on past the end, as the tune goes round. */
export function notesOf(tune: Tune, count: number): Note[] {
  const { bars, leads, swing = 0 } = tune;
  const [bar = "", following = ""] = [count, count + 1].map((n) => bars[n % bars.length]);
  const chord = chordOf(bar);
  const [root = 0, third = 0, fifth = 0] = chord;
  const swung = (beat: number) => beat + (beat % 1 === 0.5 ? swing : 0);

  function part(by: Note["by"], text: string, pitches: (step: string) => number[]): Note[] {
    const steps = text.trim().split(/ +/);
    const beat = (place: number) => swung((4 * place) / steps.length);
    return steps.flatMap((step, place) => {
      if (step === "." || step === "-") return [];
      let end = place + 1;
      while (steps[end] === "-") end++;
      const at = beat(place);
      const force = step === "o" ? 0.45 : at % 1 === 0 ? 1 : 0.85;
      return pitches(step).map((pitch) => ({ by, at, lasts: beat(end) - at, pitch, force }));
    });
  }

  const low = above(40, root);
  const bass: Record<string, number> = {
    1: low,
    3: low + third - root,
    5: low + fifth - root,
    8: low + 12,
    ">": above(40, chordOf(following)[0] ?? 0) - 1,
  };
  const lead = leads[Math.floor(count / bars.length) % leads.length];
  const melody = (step: string) => {
    const [pitch, octave] = named(step);
    return [pitch + 12 * (Number(octave) + 1)];
  };
  // Kept in one octave, so that each chord is a small move from the last. The bass has the root.
  const voicing = chord.slice(-3).map((pitch) => above(55, pitch));
  const drums = tune.fill && count % 8 === 7 ? { ...tune.drums, snare: tune.fill } : tune.drums;
  return [
    ...(lead ? part(lead, bar.split(":")[1] ?? "", melody) : []),
    ...part("bass", tune.bass, (step) => [bass[step] ?? Number.NaN]),
    ...part("keys", tune.chords, () => voicing),
    ...Object.entries(drums).flatMap(([drum, hits]) => part(drum as Drum, hits, () => [0])),
  ];
}
