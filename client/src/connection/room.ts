/** The page's connection to its room: the latest view, the server's clock, and commands. */
import { batch, computed, effect, signal } from "@preact/signals";
import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type {
  ClientMessage,
  DeviceView,
  Pong,
  Reason,
  RoomCommand,
  RoomView,
  ServerMessage,
  View,
} from "../generated/wire";
import { explain, isHarmless } from "../text/refusals";
import { toast } from "../ui/notices";
import { Connection, setsClock } from "./connection";
import { randomHex, recall, remember, token } from "./memory";

export interface WholeView {
  room: RoomView;
  you: DeviceView;
  table: View["table"];
}

export const latestView = signal<WholeView | null>(null);
export const status = signal<"connecting" | "live" | "lost">("connecting");
/** Why the server closed the socket. It stays closed unless `retry` is set. */
export const goodbye = signal<{ reason: Reason; retry: boolean } | null>(null);
export const joinUrl = signal("");

const late = signal(false);
const storing = signal(true);

/** Why play cannot go on, if it cannot. The room's clock stands still meanwhile. */
export const outage = computed(() => {
  if (status.value === "lost" || late.value) return "unreachable";
  return storing.value ? null : "unavailable";
});

let stoppedAt: number | undefined;
effect(() => {
  stoppedAt = outage.value ? (stoppedAt ?? Date.now()) : undefined;
});

const RETRY_AFTER = 2000;

interface Pending {
  command: RoomCommand;
  answer: Promise<Reason | null>;
  settle(reason: Reason | null): void;
}

const pending = new Map<string, Pending>();
const hearers = new Set<(message: ServerMessage) => void>();
let connection: Connection | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let serverAhead = 0;

/** Connect to a room, until the returned function is called. */
export function enter(code: string, tv: boolean): () => void {
  connection = new Connection(
    { type: "hello", code, token: token(tv), tv, patches: true },
    {
      message: hear,
      late: () => (late.value = true),
      lost: () => (status.value = "lost"),
      inPlay() {
        const match = latestView.peek()?.room.match;
        return !!match && !match.over && !match.paused;
      },
    },
  );
  return () => {
    connection?.close();
    pending.clear();
    batch(() => {
      latestView.value = goodbye.value = null;
      status.value = "connecting";
      late.value = false;
      storing.value = true;
    });
  };
}

/** The room's clock, on which every deadline is given. It stands still during a pause. */
export function gameTime(): number {
  const match = latestView.peek()?.room.match;
  return (match?.paused_at ?? (stoppedAt ?? Date.now()) + serverAhead) - (match?.paused_for ?? 0);
}

/** Resolves to the reason for a refusal, or null. It is sent again after any reconnection. */
export function attempt(command: RoomCommand): Promise<Reason | null> {
  // Only a repeat of the very last is a double tap: A, B and A again is a change of mind.
  const last = [...pending.values()].pop();
  if (JSON.stringify(last?.command) === JSON.stringify(command) && last) return last.answer;
  const id = randomHex(8);
  let settle: Pending["settle"] = () => {};
  const answer = new Promise<Reason | null>((resolve) => {
    settle = resolve;
  });
  pending.set(id, { command, answer, settle });
  post({ type: "do", id, command });
  return answer;
}

/** Resolves to whether the command was done, and shows the reason if it was not. */
export async function send(command: RoomCommand): Promise<boolean> {
  const reason = await attempt(command);
  if (reason && !isHarmless(reason)) toast(explain(reason));
  return !reason;
}

/** For live traffic, which is not sent again. Says whether the message left. */
export const post = (message: ClientMessage) => connection?.send(message) ?? false;

/** Hear every message from the server, until the returned function is called. */
export function listen(hearer: (message: ServerMessage) => void): () => void {
  hearers.add(hearer);
  return () => hearers.delete(hearer);
}

function resend() {
  clearTimeout(retry);
  retry = undefined;
  for (const [id, { command }] of pending) post({ type: "do", id, command });
}

function answered(id: string, reason: Reason | null) {
  pending.get(id)?.settle(reason);
  pending.delete(id);
}

function show(view: WholeView) {
  batch(() => {
    latestView.value = view;
    status.value = "live";
    goodbye.value = null;
  });
}

function hear(message: ServerMessage) {
  late.value = false;
  switch (message.type) {
    case "welcome":
      reloadIfUpgraded(message.build);
      serverAhead = message.now - Date.now();
      storing.value = true;
      joinUrl.value = message.join_url;
      resend();
      break;
    case "view": {
      const room = message.room ?? latestView.value?.room;
      if (room) show({ room, you: message.you, table: message.table });
      break;
    }
    case "patch":
      show(immutableJSONPatch(latestView.value, message.ops as JSONPatchDocument));
      break;
    case "pong":
      setClock(message);
      break;
    case "storage-changed":
      storing.value = message.working;
      if (message.working) resend();
      break;
    case "done":
      answered(message.id, null);
      break;
    case "refusal":
      if (!message.id) break;
      if (message.reason.code === "unavailable") {
        // It may have been stored all the same, so only the same id can safely try again.
        retry ??= setTimeout(resend, RETRY_AFTER);
      } else {
        answered(message.id, message.reason);
      }
      break;
    case "goodbye":
      goodbye.value = message;
      if (!message.retry) connection?.close();
      break;
    default:
      // Live traffic, which is for the hearers alone.
      break;
  }
  for (const hearer of hearers) hearer(message);
}

/** Only a pong that proves the clock wrong sets it, or it would jitter with the network. */
function setClock(pong: Pong) {
  const read = pong.now - serverAhead;
  if (setsClock(pong) && (read < pong.sent || read > Date.now())) {
    serverAhead = pong.now - (pong.sent + Date.now()) / 2;
  }
}

function reloadIfUpgraded(build: string) {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  // Old and new servers can share a load balancer for a while, so reloads are spaced out.
  if (build === own || Math.abs(Date.now() - Number(recall("reloaded-at") ?? 0)) < 30_000) return;
  remember("reloaded-at", String(Date.now()));
  location.reload();
}
