import assert from "node:assert/strict";
import { test } from "node:test";
import { Uplink } from "./uplink";

/** A minute of a clown, on a line of so many kbit/s and milliseconds there and back. */
function perform(kbits: number, trip: number, pictureBytes: number) {
  const uplink = new Uplink();
  const confirmations: number[] = [];
  let [busyUntil, bytes, longestQueue] = [0, 0, 0];
  for (let now = 0; now < 60_000; now += 5) {
    for (; (confirmations[0] ?? now + 1) <= now; confirmations.shift()) uplink.confirm(now);
    for (const [kind, every, size] of [
      ["audio", 85, 1400],
      ["video", 65, pictureBytes],
    ] as const) {
      if (now % every || !uplink.admits(kind, now)) continue;
      uplink.sent(kind, size, now);
      bytes += size;
      busyUntil = Math.max(busyUntil, now) + (8 * size) / kbits;
      confirmations.push(busyUntil + trip);
      if (now > 10_000) longestQueue = Math.max(longestQueue, busyUntil - now);
    }
  }
  return { kbits: (8 * bytes) / 60_000, longestQueue };
}

test("a good line, near or far, is used up to the cap whatever a picture takes", () => {
  for (const trip of [10, 150, 500]) {
    for (const size of [2500, 6000, 20_000]) {
      const { kbits } = perform(10_000, trip, size);
      assert.ok(kbits > 330 && kbits < 356, `${kbits} kbit/s`);
    }
  }
});

test("a narrow line loses frames, and its queue does not grow", () => {
  for (const most of [100, 200, 300]) {
    const { kbits, longestQueue } = perform(most, 50, 3000);
    assert.ok(kbits > 0.6 * most && longestQueue < 2500, `${kbits} kbit/s, ${longestQueue} ms`);
  }
});
