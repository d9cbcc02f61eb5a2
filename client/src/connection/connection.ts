/** A connection that keeps itself open: through sleep, a dead network and a restarted server. */
import type { ClientMessage, Hello, Pong, ServerMessage } from "../generated/wire";
import { type OpenTransport, openPolling, openWebSocket, type Transport } from "./transports";

const CHECK_EVERY = 100;
/** Any message shows that the server is there, so only silence is met with a ping. */
const SILENCE = 10_000;
/** With `LATE` and two checks, it comes to under two seconds. */
const SILENCE_IN_PLAY = 700;
const LATE = 1_000;
const PATIENCE = 6_000;
const PATIENCE_ON_WAKING = 2_000;
const WEBSOCKETS_HEAD_START = 2_000;
const CLOCK_LASTS = 60_000;
const CLOCK_JUMP = 2_000;
const WAKE_EVENTS = ["visibilitychange", "online", "pageshow"];

/** A slow answer says little about when the server read its clock. */
export const setsClock = (pong: Pong) => Math.abs(Date.now() - pong.sent) < 1500;

export interface Listener {
  message(message: ServerMessage): void;
  /** An answer is overdue, though the connection has not been given up. */
  late(): void;
  lost(): void;
  /** Whether a game is running, so that a server that falls silent must be noticed at once. */
  inPlay(): boolean;
}

/**
 * It tries a WebSocket, and polls as well if that fails or hangs. Whichever has been heard from
 * carries the messages, and a WebSocket that opens late still takes over.
 */
export class Connection {
  private socket?: Transport;
  private polling?: Transport;
  private welcomed?: Transport;
  private failures = 0;
  private pingedAt = 0;
  private heardAt = 0;
  private clockSetAt = 0;
  private checkedAt = Date.now();
  private awaited?: { since: number; until: number };
  private timer?: ReturnType<typeof setTimeout>;
  private readonly watch = setInterval(() => this.check(), CHECK_EVERY);

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    this.open();
  }

  /** Whether the message left. */
  send(message: ClientMessage): boolean {
    if (!this.welcomed) return false;
    this.welcomed.send(JSON.stringify(message));
    if (message.type === "do" || message.type === "ping") this.expectAnswer(PATIENCE);
    return true;
  }

  close() {
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    clearInterval(this.watch);
    this.abandon();
  }

  private open() {
    this.abandon();
    this.expectAnswer(2 * PATIENCE);
    this.socket = this.start(openWebSocket);
    this.timer = setTimeout(() => this.poll(), WEBSOCKETS_HEAD_START);
  }

  private poll() {
    this.polling ??= this.start(openPolling);
  }

  private start(open: OpenTransport): Transport {
    let heard = false;
    const transport = open(this.hello, {
      message: (message) => {
        if (!heard && transport === this.socket) this.stopPolling();
        heard = true;
        this.hear(message, transport);
      },
      closed: () => (!heard && transport === this.socket ? this.poll() : this.lose()),
    });
    return transport;
  }

  private hear(message: ServerMessage, transport: Transport) {
    this.awaited = undefined;
    this.heardAt = Date.now();
    if (message.type === "welcome") {
      this.welcomed = transport;
      this.failures = this.pingedAt = this.clockSetAt = 0;
    }
    if (message.type === "pong" && setsClock(message)) this.clockSetAt = Date.now();
    this.listener.message(message);
  }

  private stopPolling() {
    clearTimeout(this.timer);
    this.polling?.close();
    this.polling = this.welcomed = undefined;
  }

  private abandon() {
    this.stopPolling();
    this.socket?.close();
    this.socket = this.awaited = undefined;
  }

  private lose() {
    this.abandon();
    // The jitter keeps a whole class from knocking at once.
    const wait = Math.min(200 * 2 ** this.failures++, 3000) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.open(), wait);
    this.listener.lost();
  }

  private expectAnswer(patience: number) {
    const { since = Date.now(), until = Infinity } = this.awaited ?? {};
    this.awaited = { since, until: Math.min(until, Date.now() + patience) };
  }

  private ping(): boolean {
    this.pingedAt = Date.now();
    return this.send({ type: "ping", sent: this.pingedAt });
  }

  private check() {
    const now = Date.now();
    const over = (since: number, most: number) => Math.abs(now - since) > most;
    // A hidden page is checked seldom, so a gap there is no sign that its clock was set.
    if (!document.hidden && over(this.checkedAt, CLOCK_JUMP)) this.pingedAt = this.clockSetAt = 0;
    // A page that has been busy may have the answer waiting.
    const attentive = !over(this.checkedAt, LATE / 2);
    this.checkedAt = now;
    if (!this.awaited) {
      const silence = this.listener.inPlay() && !document.hidden ? SILENCE_IN_PLAY : SILENCE;
      const clockDue = over(this.clockSetAt, CLOCK_LASTS) && over(this.pingedAt, SILENCE);
      if (clockDue || over(this.heardAt, silence)) this.ping();
    } else if (now > this.awaited.until) this.lose();
    else if (attentive && this.welcomed && over(this.awaited.since, LATE)) this.listener.late();
  }

  private readonly wake = () => {
    if (document.hidden) return;
    if (!this.socket) this.open();
    else if (this.ping()) this.expectAnswer(PATIENCE_ON_WAKING);
  };
}
