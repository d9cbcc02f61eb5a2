import assert from "node:assert/strict";
import { test } from "node:test";
import { compress, expand, resampler, SAMPLE_RATE } from "./samples";

const tone = (pitch: number, rate: number, volume: number) =>
  Array.from({ length: rate }, (_, at) => volume * Math.sin((2 * Math.PI * pitch * at) / rate));

test("a hum, loud or soft, survives the trip in pieces between any two devices", () => {
  for (const [from, to] of [
    [48_000, 44_100],
    [44_100, 48_000],
    [16_000, 96_000],
  ] as const) {
    for (const volume of [0.02, 0.9]) {
      const [down, up] = [resampler(from, SAMPLE_RATE), resampler(SAMPLE_RATE, to)];
      const sung = tone(220, from, volume);
      const heard: number[] = [];
      for (let at = 0; at < from; at += 4096) {
        heard.push(...up(expand(compress(down(sung.slice(at, at + 4096))))));
      }
      assert.equal(heard.length, to);
      // Each resampler is one sample late.
      const late = 1 / from + 1 / SAMPLE_RATE;
      const errors = heard.slice(20).map((sample, at) => {
        return Math.abs(sample - volume * Math.sin(2 * Math.PI * 220 * ((at + 20) / to - late)));
      });
      assert.ok(errors.every((error) => error < 0.04 * volume));
    }
  }
});

test("silence stays silent, and a shout is clipped", () => {
  assert.deepEqual([...expand(compress([0, 3, -3]))], [0, 1, -1]);
});
