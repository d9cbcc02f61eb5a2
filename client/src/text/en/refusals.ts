import type { Reason } from "../../generated/wire";

/** Null marks a double or a late tap. The screen has already moved on, so nothing is said. */
export type Refusals = Record<string, string | ((details: Reason["details"]) => string) | null>;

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
};

export const addRefusals = (more: Refusals) => Object.assign(REFUSALS, more);

export const isHarmless = ({ code }: Reason) => REFUSALS[code] === null;

/** A code that guests should never meet has no entry, and gets the server's own English. */
export function explain({ code, message, details }: Reason): string {
  const wording = REFUSALS[code];
  if (wording) return typeof wording === "string" ? wording : wording(details);
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}`.replace(/[^.?!]$/, "$&.");
}
