import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "./connection";

const TICK = 100;

/** A page whose clock, WebSockets and requests are the test's. */
class Page {
  now = 1_800_000_000_000;
  inPlay = false;
  pongTakes = 0;
  late = 0;
  lost = 0;
  readonly sent: string[] = [];
  readonly requests: { path: string; body?: string; answer(body: object): void }[] = [];
  socket!: { onmessage?: (event: { data: string }) => void; onclose?: () => void };
  connection!: Connection;
  private check = () => {};
  private timers: { at: number; run?: () => void }[] = [];

  get pings() {
    return this.sent.filter((text) => text.includes("ping")).length;
  }

  get paths() {
    return this.requests.map(({ path }) => path);
  }

  readonly globals = {
    WebSocket: fakeSocket(this),
    Date: { now: () => this.now },
    document: { hidden: false },
    location: { href: "http://party.test/" },
    addEventListener() {},
    removeEventListener() {},
    setTimeout: (run: () => void, wait: number) => this.timers.push({ at: this.now + wait, run }),
    clearTimeout: (id = 0) => this.timers[id - 1] && delete this.timers[id - 1]?.run,
    setInterval: (check: () => void) => Object.assign(this, { check }),
    fetch: (path: string, { body }: { body?: string }) =>
      new Promise((resolve) => {
        const answer = (json: object) => resolve({ ok: true, json: async () => json });
        this.requests.push({ path, body, answer });
      }),
  };

  hear(type: string) {
    this.socket.onmessage?.({ data: JSON.stringify({ type, sent: this.now - this.pongTakes }) });
  }

  async wait(seconds: number, hearing?: string) {
    for (let waited = 0; waited < 1000 * seconds; waited += TICK) {
      this.now += TICK;
      for (const timer of this.timers.filter(({ at }) => at <= this.now)) {
        timer.run?.();
        delete timer.run;
      }
      this.check();
      if (hearing) this.hear(hearing);
      for (let turn = 0; turn < 20; turn++) await null;
    }
  }

  async welcome() {
    this.hear("welcome");
    await this.wait(0.1, "pong");
  }
}

const fakeSocket = (page: Page) =>
  class {
    onclose?: () => void;
    constructor() {
      page.socket = this;
    }
    send = (text: string) => page.sent.push(text);
    close() {}
  };

function onPage(name: string, play: (page: Page) => Promise<void>) {
  test(name, async () => {
    const page = new Page();
    const real = Object.getOwnPropertyDescriptors(globalThis);
    for (const [name, value] of Object.entries(page.globals)) {
      Object.defineProperty(globalThis, name, { value, configurable: true });
    }
    try {
      page.connection = new Connection(
        { type: "hello", code: "KMRT", token: "t" },
        {
          message() {},
          late: () => page.late++,
          lost: () => page.lost++,
          inPlay: () => page.inPlay,
        },
      );
      await play(page);
    } finally {
      for (const name of Object.keys(page.globals)) {
        Object.defineProperty(globalThis, name, real[name] ?? { value: undefined });
      }
    }
  });
}

onPage("a busy socket is pinged at first and then once a minute", async (page) => {
  page.inPlay = true;
  await page.welcome();
  await page.wait(59, "view");
  assert.equal(page.pings, 1);
  await page.wait(2, "view");
  assert.deepEqual([page.pings, page.late, page.lost, page.paths], [2, 0, 0, []]);
});

onPage("a pong too slow to set the clock is asked for again in ten seconds", async (page) => {
  page.pongTakes = 2_000;
  await page.welcome();
  await page.wait(11, "view");
  assert.equal(page.pings, 2);
});

onPage("a silent socket is pinged after ten seconds, and given up six later", async (page) => {
  await page.welcome();
  await page.wait(10);
  assert.equal(page.pings, 1);
  await page.wait(6);
  assert.deepEqual([page.pings, page.lost], [2, 0]);
  await page.wait(0.2);
  assert.equal(page.lost, 1);
});

onPage("a server that falls silent during a game is late within two seconds", async (page) => {
  page.inPlay = true;
  await page.welcome();
  await page.wait(1.5);
  assert.equal(page.late, 0);
  await page.wait(0.4);
  assert.deepEqual([page.late > 0, page.lost], [true, 0]);
});

onPage("a tap on a dead line is late within two seconds, in the lobby too", async (page) => {
  await page.welcome();
  page.connection.send({ type: "do", id: "a", command: { type: "pause" } });
  await page.wait(0.9);
  assert.equal(page.late, 0);
  await page.wait(0.3);
  assert.ok(page.late > 0);
});

for (const step of [-5_000, 5_000]) {
  onPage(`a clock that is set by ${step} asks the server's time at once`, async (page) => {
    await page.welcome();
    await page.wait(20, "view");
    page.now += step;
    await page.wait(2, "view");
    assert.equal(page.pings, 2);
  });
}

onPage("a refused socket gives way to polling, which sends in order", async (page) => {
  page.socket.onclose?.();
  page.requests[0]?.answer({ line: "line", messages: [{ type: "welcome" }] });
  await page.wait(0.2);
  assert.deepEqual(page.paths.slice().sort(), ["poll", "poll/receive/1", "poll/send/1"]);
  for (const surface of ["a", "b"]) page.connection.send({ type: "watch", surface });
  await page.wait(0.2);
  assert.equal(page.requests.length, 3);
  page.requests.find(({ path }) => path === "poll/send/1")?.answer({ messages: [] });
  await page.wait(0.2);
  assert.match(page.requests[3]?.body ?? "", /^.*"a"}\n.*"b"}\n$/);
  assert.equal(page.lost, 0);
});

onPage("a hanging socket gives way to polling, and takes over if it opens", async (page) => {
  await page.wait(1.9);
  assert.equal(page.paths.length, 0);
  await page.wait(0.1);
  page.requests[0]?.answer({ line: "line", messages: [{ type: "welcome" }] });
  await page.wait(0.2);
  assert.deepEqual([page.paths.includes("poll/send/1"), page.pings], [true, 0]);
  await page.welcome();
  assert.deepEqual([page.paths.includes("poll/close/1"), page.pings, page.lost], [true, 1, 0]);
});
