import assert from "node:assert/strict";
import { test } from "node:test";
import { Socket } from "./socket";

/** A welcomed socket on a clock that the test moves, half a second at a time. */
function connected(pongTakes = 0) {
  const page = { now: 1_800_000_000_000, pings: 0, lost: 0 };
  let check = () => {};
  let hear = (_type: string) => {};
  class Fake {
    static OPEN = 1;
    readyState = 1;
    onmessage?: (event: { data: string }) => void;
    constructor() {
      hear = (type) =>
        this.onmessage?.({ data: JSON.stringify({ type, sent: page.now - pongTakes }) });
    }
    send() {
      page.pings++;
    }
    close() {}
  }
  const standIns = {
    WebSocket: Fake,
    Date: { now: () => page.now },
    document: { hidden: false },
    location: { href: "http://party.test/" },
    addEventListener() {},
    setTimeout() {},
    setInterval(round: () => void) {
      check = round;
    },
  };
  function standingIn(play: () => void) {
    const real = Object.getOwnPropertyDescriptors(globalThis);
    for (const [name, value] of Object.entries(standIns)) {
      Object.defineProperty(globalThis, name, { value, configurable: true });
    }
    try {
      play();
    } finally {
      for (const name of Object.keys(standIns)) {
        Object.defineProperty(globalThis, name, real[name] ?? { value: undefined });
      }
    }
  }
  const wait = (seconds: number, hearing?: string) =>
    standingIn(() => {
      for (let step = 0; step < 2 * seconds; step++) {
        page.now += 500;
        check();
        if (hearing) hear(hearing);
      }
    });
  standingIn(() => {
    const hello = { type: "hello", code: "KMRT", token: "t", tv: false } as const;
    new Socket(hello, { message() {}, lost: () => page.lost++ });
    hear("welcome");
  });
  wait(0.5, "pong");
  return { page, wait };
}

test("a busy socket is pinged at first and then once a minute", () => {
  const { page, wait } = connected();
  wait(59, "view");
  assert.equal(page.pings, 1);
  wait(2, "view");
  assert.deepEqual([page.pings, page.lost], [2, 0]);
});

test("a pong that is too slow to set the clock is asked for again in ten seconds", () => {
  const { page, wait } = connected(2_000);
  wait(11, "view");
  assert.equal(page.pings, 2);
});

test("a silent socket is pinged after ten seconds, and given up six later", () => {
  const { page, wait } = connected();
  wait(10);
  assert.equal(page.pings, 1);
  wait(6.5);
  assert.deepEqual([page.pings, page.lost], [2, 0]);
  wait(0.5);
  assert.equal(page.lost, 1);
});

test("a clock that is set, either way, asks the server's time at once", () => {
  for (const step of [-5_000, 5_000]) {
    const { page, wait } = connected();
    wait(20, "view");
    page.now += step;
    wait(2, "view");
    assert.equal(page.pings, 2);
  }
});
