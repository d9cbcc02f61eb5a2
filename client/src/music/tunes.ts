/** The music. It is all in C major or A minor, as the effects are, so that the two agree. */
import type { Cue } from "./cue";
import type { Tune } from "./notation";

/** A swing tune: a phrase, its answer a step higher, and a middle that turns minor for a bar. */
const lobby: Tune = {
  tempo: 122,
  swing: 0.15,
  level: 1,
  resumes: true,
  leads: ["mallet", "flute", "pluck", null],
  bass: "1 3 5 >",
  chords: "x - . o . . x .",
  drums: { kick: "x . o .", snare: ". o . o", hat: "x . x o x . x o" },
  fill: ". . o . . o x o",
  bars: [
    "C:   E4 G4 .  C5 -  .  B4 C5",
    "A7:  C#5 - A4 .  E4 -  .  .",
    "Dm7: F4 A4 .  D5 -  .  C5 D5",
    "G7:  B4 -  G4 .  D4 -  .  .",
    "C:   E4 G4 .  C5 -  .  D5 E5",
    "A7:  G5 -  E5 C#5 - A4 .  .",
    "Dm7: D5 .  A4 C5 -  A4 F4 .",
    "G7:  G4 .  B4 D5 -  .  .  .",
    "C7:  E5 -  -  D5 C5 -  Bb4 -",
    "F:   A4 -  C5 -  .  A4 C5 D5",
    "Fm:  C5 -  -  Ab4 - -  F4 -",
    "C:   G4 -  E4 -  .  E4 G4 A4",
    "A7:  C#5 - E5 -  C#5 A4 . .",
    "D7:  F#4 A4 . D5 -  C5 A4 .",
    "G7:  B4 .  D5 .  F5 E5 D5 B4",
    "C:   C5 -  .  G4 C5 .  .  .",
  ],
};

/** A bossa nova, whose phrase falls a step at a time round the circle of fifths. */
const thinking: Tune = {
  tempo: 126,
  level: 0.8,
  resumes: true,
  leads: ["flute", "mallet", null],
  bass: "1 - - 5 5 - - 1",
  chords: "x - . x - . o .",
  drums: { kick: "o . . o o . . o", block: "x . . x . . x .", hat: "o o x o o o x o" },
  bars: [
    "Fmaj7: E5 -  -  C5 -  A4 C5 E5",
    "G7:    D5 -  -  -  -  .  .  .",
    "Em7:   D5 -  -  B4 -  G4 B4 D5",
    "Am7:   C5 -  -  -  -  .  .  .",
    "Dm7:   C5 -  -  A4 -  F4 A4 C5",
    "G7:    B4 -  -  D5 -  -  F5 -",
    "Cmaj7: E5 -  -  -  -  .  D5 E5",
    "C7:    G5 -  -  E5 -  -  Bb4 -",
    "Fmaj7: A4 -  -  C5 -  E5 G5 E5",
    "Fm:    F5 -  -  C5 -  -  Ab4 -",
    "Em7:   G4 -  -  B4 -  D5 E5 D5",
    "A7:    E5 -  -  C#5 - -  A4 -",
    "Dm7:   F4 -  A4 C5 -  E5 D5 -",
    "G7:    B4 -  -  G4 -  A4 B4 D5",
    "Cmaj7: C5 -  -  -  -  -  .  .",
    "C7:    .  .  .  G4 Bb4 C5 D5 -",
  ],
};

/** A funk riff with gaps in it. It is the quietest, because people are calling out over it. */
const turn: Tune = {
  tempo: 116,
  level: 0.62,
  resumes: true,
  leads: ["pluck", null, "mallet"],
  bass: "1 - . 1 . . 8 . . . 5 . 1 . > .",
  chords: ". . x . . . . o . . x . . . . .",
  drums: { kick: "x . . o x . . .", snare: ". x . x", hat: "o x o x o x o x" },
  fill: ". . . . x . . . . . o o x . x o",
  bars: [
    "Am7: A4 .  C5 A4 .  E5 -  D5",
    "Am7: C5 A4 .  .  .  .  .  .",
    "D7:  A4 .  C5 A4 .  F#5 - E5",
    "D7:  D5 A4 .  .  .  .  .  .",
    "Am7: A4 .  C5 A4 .  E5 -  G5",
    "Am7: A5 -  G5 E5 .  .  .  .",
    "F7:  Eb5 . C5 A4 .  C5 .  .",
    "E7:  B4 .  G#4 E4 . .  .  .",
    "Dm7: F5 -  -  E5 D5 .  A4 .",
    "G7:  B4 -  D5 -  .  .  .  .",
    "C:   E5 -  -  D5 C5 .  G4 .",
    "F:   A4 -  C5 -  .  .  .  .",
    "Dm7: D5 -  -  C5 A4 .  F4 .",
    "E7:  G#4 - B4 -  D5 -  E5 -",
    "Am7: C5 .  A4 .  G4 A4 .  .",
    "E7:  .  .  .  .  E4 .  G#4 .",
  ],
};

/** The turn's riff, faster and climbing, for twelve seconds. */
const hurry: Tune = {
  tempo: 160,
  level: 0.75,
  leads: ["pluck"],
  bass: "1 8 1 8 1 8 1 8",
  chords: ". x . x . x . x",
  drums: { kick: "x x x x", snare: ". x . x", hat: "x o x o x o x o" },
  fill: "o o o o o o o o x o x o x x x x",
  bars: [
    "Am: A4 .  C5 A4 .  E5 -  C5",
    "Am: A4 .  C5 A4 .  E5 C5 A4",
    "Bb: Bb4 . D5 Bb4 . F5 -  D5",
    "B7: B4 .  D#5 B4 . F#5 - D#5",
    "C:  C5 .  E5 C5 .  G5 -  E5",
    "Dm: D5 .  F5 D5 .  A5 -  F5",
    "E7: E5 E5 G#5 E5 B5 E5 G#5 E5",
    "E7: B5 B5 B5 B5 B5 B5 B5 B5",
  ],
};

/** A fairground run as long as a spin. It stops on a question, which the result's effect answers. */
const spin: Tune = {
  tempo: 150,
  level: 0.9,
  next: null,
  leads: ["flute"],
  bass: "1 . 5 . 1 . 5 .",
  chords: ". x . x . x . x",
  drums: { kick: "x x x x", snare: "o o x o o o x o o o x o o o x o" },
  bars: [
    "C:  C5 E5 G5 C6 G5 E5 C5 E5 G5 C6 G5 E5 C5 E5 G5 A5",
    "G7: B5 -  G5 -  F5 -  D5 -  B4 -  -  D5 -  -  -  .",
  ],
};

/** On tiptoe. */
const sneak: Tune = {
  tempo: 104,
  swing: 0.16,
  level: 0.85,
  leads: ["pluck", "flute"],
  bass: "1 . . . 5 . . >",
  chords: ". . o . . . o .",
  drums: { kick: "o . . .", block: ". x . x", hat: "x . o o x . o o" },
  bars: [
    "Am: A4 .  .  B4 C5 .  .  D#5",
    "Am: E5 .  C5 .  A4 .  .  .",
    "F7: A4 .  .  B4 C5 .  .  D5",
    "F7: Eb5 - -  -  C5 .  .  .",
    "Dm: D5 .  .  E5 F5 .  .  G#5",
    "Am: A5 .  E5 .  C5 .  A4 .",
    "B7: B4 .  D#5 . F#5 . .  F5",
    "E7: E5 -  -  D5 B4 .  G#4 .",
  ],
};

/** A march. Its first bar has no melody, to leave room for the winners' effect. */
const win: Tune = {
  tempo: 138,
  level: 1.1,
  next: "lobby",
  leads: ["brass"],
  bass: "1 . 5 . 8 . 5 .",
  chords: "x - . x x - x .",
  drums: { kick: "x x x x", snare: ". . x . . o x o", hat: "o x o x o x o x" },
  fill: "o o o o x o o o x o x o x x x x",
  bars: [
    "C:  .  .  .  .  .  .  .  .  .  G4 G4 G4",
    "C:  C5 -  -  G4 C5 -  E5 -",
    "C:  G5 -  -  -  E5 -  G5 -",
    "F:  A5 -  -  F5 C5 -  A5 -",
    "C:  G5 -  -  -  E5 -  C5 -",
    "Ab: Eb5 - -  -  -  -  C5 -  Eb5 - Ab5 -",
    "Bb: F5 -  -  -  -  -  D5 -  F5 -  Bb5 -",
    "G7: B5 -  -  -  G5 -  A5 B5",
    "C:  C6 -  -  -  -  -  .  .",
  ],
};

export const TUNES: Record<Cue, Tune> = { lobby, thinking, turn, hurry, spin, sneak, win };
