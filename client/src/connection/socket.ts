/** A socket that keeps itself open: through sleep, a dead network and a restarted server. */
import type { ClientMessage, Hello, Pong, ServerMessage } from "../generated/wire";

/** Any message shows that the socket lives, so a busy one is pinged only to set the clock. */
const PING_EVERY = 10_000;
const CLOCK_LASTS = 60_000;
const CHECK_EVERY = 500;
const CLOCK_JUMP = 2_000;
const PATIENCE = 6_000;
const PATIENCE_ON_WAKING = 2_000;
const WAKE_EVENTS = ["visibilitychange", "online", "pageshow"];

/** A slow answer says little about when the server read its clock. */
export const setsClock = (pong: Pong) => Math.abs(Date.now() - pong.sent) < 1500;

export interface Listener {
  message(message: ServerMessage): void;
  /** `opened` is false when the upgrade to a WebSocket never happened. */
  lost(opened: boolean): void;
}

export class Socket {
  private ws?: WebSocket;
  private opened = false;
  private welcomed = false;
  private failures = 0;
  private pingedAt = 0;
  private heardAt = 0;
  private clockSetAt = 0;
  private checkedAt = Date.now();
  private answerDue?: number;
  private retry?: ReturnType<typeof setTimeout>;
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
    if (!this.welcomed || this.ws?.readyState !== WebSocket.OPEN) return false;
    this.ws.send(JSON.stringify(message));
    return true;
  }

  close() {
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    clearInterval(this.watch);
    this.abandon();
  }

  private open() {
    this.abandon();
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const ws = new WebSocket(url);
    this.ws = ws;
    this.answerDue = Date.now() + 2 * PATIENCE;
    ws.onopen = () => {
      this.opened = true;
      ws.send(JSON.stringify(this.hello));
    };
    ws.onclose = () => this.lose();
    ws.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      this.answerDue = undefined;
      this.heardAt = Date.now();
      if (message.type === "welcome") {
        this.welcomed = true;
        this.failures = this.pingedAt = this.clockSetAt = 0;
      }
      if (message.type === "pong" && setsClock(message)) this.clockSetAt = Date.now();
      this.listener.message(message);
    };
  }

  /** A half-open socket can take minutes to report its close, so it is not waited for. */
  private abandon() {
    clearTimeout(this.retry);
    if (this.ws) {
      this.ws.onopen = this.ws.onclose = this.ws.onmessage = null;
      this.ws.close();
    }
    this.ws = this.answerDue = undefined;
    this.opened = this.welcomed = false;
  }

  private lose() {
    const { opened } = this;
    this.abandon();
    // The jitter keeps a whole class from knocking at once.
    const wait = Math.min(200 * 2 ** this.failures++, 3000) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.open(), wait);
    this.listener.lost(opened);
  }

  private ping(patience: number) {
    this.pingedAt = Date.now();
    if (this.send({ type: "ping", sent: this.pingedAt })) {
      this.answerDue = Math.min(this.answerDue ?? Infinity, this.pingedAt + patience);
    }
  }

  private check() {
    const now = Date.now();
    // A hidden page is checked seldom, so a gap there is no sign that its clock was set.
    if (!document.hidden && Math.abs(now - this.checkedAt) > CLOCK_JUMP) {
      this.pingedAt = this.clockSetAt = 0;
    }
    this.checkedAt = now;
    const over = (since: number, most: number) => Math.abs(now - since) > most;
    const wanted = over(this.heardAt, PING_EVERY) || over(this.clockSetAt, CLOCK_LASTS);
    if (this.answerDue !== undefined && now > this.answerDue) this.lose();
    else if (wanted && over(this.pingedAt, PING_EVERY)) this.ping(PATIENCE);
  }

  private readonly wake = () => {
    if (document.hidden) return;
    if (this.ws) this.ping(PATIENCE_ON_WAKING);
    else this.open();
  };
}
