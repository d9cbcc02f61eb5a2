/** What the two ends of a call say to each other through the room. docs/calls.md has the order. */
import { listen, post } from "../../../connection/room";
import type { CallServers } from "../../../generated/wire";

export type Act = "mime" | "hum" | "clown";
export type Kind = "video" | "audio";

/** The medium enforces the rule: nothing else is captured, sent or played. */
export const MEDIA: Record<Act, Kind[]> = {
  mime: ["video"],
  hum: ["audio"],
  clown: ["video", "audio"],
};

export const OBSTACLES = [
  "own",
  "insecure",
  "denied",
  "dismissed",
  "system",
  "no-camera",
  "no-microphone",
  "busy",
  "stopped",
  "broken",
  "unsupported",
] as const;
export type Obstacle = (typeof OBSTACLES)[number];
export type HostState = Obstacle | "asking" | "live";

/** `page` tells a device's tabs apart, and `line` one attempt at a connection from the next. */
export type Note =
  | { say: "state"; state: HostState }
  | { say: "want"; page: string }
  | { say: "use-relay" }
  | { say: "relayed" }
  | { say: "claim"; page: string }
  | { say: "offer"; page: string; line: string; sdp: string }
  | { say: "answer"; line: string; sdp: string }
  | { say: "candidate"; line: string; candidate: RTCIceCandidateInit };

/** How often a viewer on the relay tells the Host that it is still there. */
export const REMIND_EVERY = 2_000;

export class Signalling {
  /** `call` names the card, so that a note about an earlier one is ignored. */
  constructor(private readonly call: string) {}

  tell(to: number | null, note: Note) {
    post({ type: "signal", to, data: JSON.stringify({ call: this.call, ...note }) });
  }

  /** Hear this call's notes, until the returned function is called. */
  hear(hearer: (sender: number, note: Note) => void): () => void {
    return listen((message) => {
      if (message.type !== "signalled") return;
      const note = parsed(message.data);
      if (note?.call === this.call) hearer(message.sender, note);
    });
  }
}

function parsed(data: string): (Note & { call: string }) | null {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}

/** Ask for the STUN and TURN servers, now and on reconnecting, until the result is called. */
export function askServers(answered: (answer: CallServers) => void): () => void {
  post({ type: "ask-call-servers" });
  return listen((message) => {
    if (message.type === "welcome") post({ type: "ask-call-servers" });
    if (message.type === "call-servers") answered(message);
  });
}

/** One end of a line, which passes its candidates to the other. */
export function connect(servers: CallServers, line: string, tell: (note: Note) => void) {
  const peer = new RTCPeerConnection({ iceServers: servers.servers, bundlePolicy: "max-bundle" });
  peer.onicecandidate = ({ candidate }) => {
    if (candidate) tell({ say: "candidate", line, candidate: candidate.toJSON() });
  };
  return peer;
}

/** For `.catch`. A step fails if its line was closed or fed nonsense, and the relay takes over. */
export const letLapse = () => {};
