import type { Reason } from "../generated/wire";
import { number } from "../language/format";

/** Null marks a double or a late tap. The screen has already moved on, so nothing is said. */
export type Refusals = Record<string, string | ((details: Reason["details"]) => string) | null>;

/** For a move that the screen offered, but that has since become impossible or someone else's. */
export const STALE = "That cannot be done just now.";

const REFUSALS: Refusals = {
  "not-now": null,
  "wrong-game": null,
  unreachable: "The server cannot be reached. Check the Wi-Fi, and that Picknight is running.",
  "proxy-size": "That is larger than this server's proxy lets through.",
  unavailable: "The server cannot save anything just now. Play goes on when it can.",
  stopping: "The server has stopped. The game goes on when it is back.",
  "slow-down": (d) =>
    `That was too much at once. Try again in ${Math.ceil(Number(d.wait ?? 1000) / 1000)} s.`,
  "newer-release": "This room was played on a newer Picknight. Upgrade the server to open it.",
  "no-such-network": "The laptop is no longer on that network.",
  "no-such-room": "No room has that code. Check it against the screen that started the game.",
  "no-such-night": "That night has been deleted, or is kept under another private link.",
  removed: "The room's owner has removed this device.",
  locked: "The room is locked. Ask its owner to unlock it.",
  "names-fixed": "Only the room's owner can give this device another name.",
  "struck-name": "The room's owner has taken that name away. Choose another.",
  muted: "The room's owner has muted you. A right guess still scores.",
  "faces-fixed": "The room's owner has reset your face.",
  "large-face": "That is too much detail for a face. Undo a little of it.",
  "no-reactions": null,
  "no-such-seat":
    "Nobody of that name is away. If the phone has only just died, try again shortly.",
  "no-such-device": "That device is not in the room.",
  "room-full": (d) => `The room is full: it holds ${d.most} people. You can still watch.`,
  "room-used-up": "This room can store no more. Make a new one to go on playing.",
  "no-space": "This server has no space left. Tell whoever runs it.",
  "empty-name": "Type a name first.",
  "long-name": (d) => `A name has at most ${d.most} letters.`,
  "already-seated": (d) => `${d.name} is on this device already.`,
  "not-the-owner": "Only the room's owner can do that.",
  "too-few-players": (d) =>
    d.least === 1 ? "Somebody has to join first." : `This game needs at least ${d.least} players.`,
  paused: "The game is paused.",
  "game-running": "That can be changed between games.",
  "game-over": "The game is over.",
  "not-playing": "You have no seat in this game.",
  "no-such-player": "That player is not in this room.",
  "no-such-game": "That game is not kept here.",
  "not-yours": "This device may not open that.",
  "tv-has-no-seat": "Everyone can see the TV, so it holds no seat.",
  "many-joins": "Too many people have joined this room. Start a new one.",
  "surface-full": "This piece cannot take any more changes.",
  "not-your-seat": STALE,
  "no-such-team": STALE,
  "no-bot-seat": STALE,
  "no-such-surface": STALE,
  "not-your-surface": STALE,
  "no-call": STALE,
  "call-full": "The call is full.",
  busy: "The server is busy. Try again in a moment.",
  "too-slow": "That took too long to reach the server. Try again.",
  "too-large": (d) => {
    if (d.unit === "bytes") return `That is too large: ${number(d.most)} bytes at most.`;
    if (d.unit === "length") return `That is too long: the limit is ${number(d.most)}.`;
    return "That is too large for this server.";
  },
  replaced: "This room is open in other tabs.",
  damaged: "What the server stored cannot be read. Tell whoever runs it.",
  "wrong-origin": "The server does not answer at this address. Ask for the room's own link.",
  "no-printing": "This server cannot make PDFs. Whoever runs it can install the extra “print”.",
};

export const addRefusals = (more: Refusals) => Object.assign(REFUSALS, more);

export const isHarmless = ({ code }: Reason) => REFUSALS[code] === null;

/** A file's `problem` says more than its code. A code that only a program meets has no entry. */
export function explain({ code, message, details }: Reason): string {
  const wording = REFUSALS[String(details.problem)] ?? REFUSALS[code];
  if (wording) return typeof wording === "string" ? wording : wording(details);
  return `That did not work: ${message}`;
}
