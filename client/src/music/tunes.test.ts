import assert from "node:assert/strict";
import { test } from "node:test";
import { chordOf, notesOf } from "./notation";
import { TUNES } from "./tunes";

for (const [cue, tune] of Object.entries(TUNES)) {
  test(`${cue} fills its bars evenly, and its melody sits on its chords`, () => {
    for (const [count, bar] of tune.bars.entries()) {
      assert.ok([8, 12, 16].includes(bar.split(/ +/).length - 1), bar);
      const notes = notesOf(tune, count);
      for (const { at, lasts, pitch } of notes) {
        assert.ok(lasts > 0 && at + lasts <= 4.001 && pitch < 90, bar);
      }
      const chord = chordOf(bar).map((pitch) => pitch % 12);
      const melody = notes.filter(({ by }) => by === tune.leads[0]);
      const balance = melody.map(({ pitch, lasts }) =>
        chord.includes(pitch % 12) ? lasts : -lasts,
      );
      assert.ok(balance.reduce((sum, beats) => sum + beats) > 0, bar);
    }
  });
}
