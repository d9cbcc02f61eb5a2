/** The two ways to carry messages to and from the server. Neither mends itself when it fails. */
import type { Hello, ServerMessage } from "../generated/wire";

export interface Transport {
  /** Only once a message has arrived. */
  send(text: string): void;
  /** Its receiver hears no more. */
  close(): void;
}

export interface Receiver {
  message(message: ServerMessage): void;
  closed(): void;
}

export type OpenTransport = (hello: Hello, receiver: Receiver) => Transport;

interface Greeting {
  hello: string;
  socket: WebSocket;
  /** Its messages so far, and then null if it has closed. */
  heard: (string | null)[];
}

declare global {
  /** A socket that tools/boot.js opened before this script arrived. */
  var greeting: Greeting | undefined;
}

function greet(hello: string): Greeting {
  const early = globalThis.greeting;
  globalThis.greeting = undefined;
  if (early?.hello === hello) return early;
  early?.socket.close();
  const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
  socket.onopen = () => socket.send(hello);
  return { hello, socket, heard: [] };
}

export const openWebSocket: OpenTransport = (hello, receiver) => {
  const { socket, heard } = greet(JSON.stringify(hello));
  socket.onmessage = ({ data }) => receiver.message(JSON.parse(data));
  socket.onclose = () => receiver.closed();
  // The receiver hears nothing before it has its transport, or after it has closed it.
  queueMicrotask(() => {
    for (const data of heard) {
      if (!socket.onmessage) return;
      if (data === null) receiver.closed();
      else receiver.message(JSON.parse(data));
    }
  });
  return {
    send: (text) => socket.send(text),
    close() {
      // A half-open socket can take minutes to report its close, so it is not waited for.
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
};

/** The least time between two requests of a kind, so that strokes travel in batches. */
const PACE = 80;
/** A server that answers at once with nothing cannot hold another request just now. */
const PACE_WHEN_EMPTY = 500;
/** In characters, each of which may take three of a request's 512 KiB. */
const MOST_A_REQUEST = 100_000;

const sleep = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis));

/** Long polling: one request waits for the server's messages, while another carries ours. */
export const openPolling: OpenTransport = (hello, receiver) => {
  const aborter = new AbortController();
  const { signal } = aborter;
  const unsent: string[] = [];
  let line = "";
  let sends = 0;
  let sending = false;

  const post = (path: string, options: RequestInit) =>
    fetch(path, { method: "POST", headers: { Authorization: `Bearer ${line}` }, ...options });

  async function ask(path: string, body?: string): Promise<ServerMessage[]> {
    const response = await post(path, { body, signal });
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    const answer = await response.json();
    line ||= answer.line;
    return answer.messages;
  }

  async function receive() {
    for (let number = 0; ; number++) {
      const [soon, later] = [sleep(PACE), sleep(PACE_WHEN_EMPTY)];
      const asking = number ? ask(`poll/receive/${number}`) : ask("poll", JSON.stringify(hello));
      const messages = await asking.catch(fail);
      for (const message of messages ?? []) if (!signal.aborted) receiver.message(message);
      if (signal.aborted) return;
      await (messages?.length ? soon : later);
    }
  }

  async function flush() {
    sending = true;
    while (unsent.length && !signal.aborted) {
      let body = "";
      while (unsent.length && body.length < MOST_A_REQUEST) body += `${unsent.shift()}\n`;
      await Promise.all([ask(`poll/send/${++sends}`, body).catch(fail), sleep(PACE)]);
    }
    sending = false;
  }

  function fail(): undefined {
    if (signal.aborted) return;
    close();
    receiver.closed();
  }

  function close() {
    if (signal.aborted) return;
    aborter.abort();
    removeEventListener("pagehide", fail);
    // Or the others would see this device as present until the server gives up on it.
    if (line) post("poll/close/1", { keepalive: true }).catch(() => {});
  }

  addEventListener("pagehide", fail);
  receive();
  return {
    send(text) {
      unsent.push(text);
      if (!sending) flush();
    },
    close,
  };
};
