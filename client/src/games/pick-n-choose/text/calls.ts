import { count, select } from "../../../language/format";

const GEAR = { mime: "camera", hum: "microphone", clown: "camera and microphone" };
type Act = keyof typeof GEAR;

export const calls = {
  ask: (act: Act) => `Switch on your ${select(act, GEAR)}?`,
  sends: {
    mime: "The others will see you, but not hear you.",
    hum: "The others will hear you, but not see you.",
    clown: "The others will see and hear you.",
  },
  promise: "Only during this card. Picknight records nothing.",
  remember: "Don't ask again in this game",
  remembered: "Go live without asking me",
  rememberedHint: "On my mime, hum and clown cards, in this game only.",
  goLive: "Go live",
  ownCall: "We have our own call",
  stop: "Switch off",
  again: "Try again",
  opening: (act: Act) => `Waiting for your ${select(act, GEAR)}. If the browser asks, allow it.`,
  live: (act: Act, viewers: number) =>
    act === "hum" ? `You are live, ${viewers} listening` : `You are live, ${viewers} watching`,
  leftOut: (devices: number) => `No room on the call for ${count(devices, "device")}.`,
  unreached: (devices: number) =>
    `${count(devices, "device")} cannot be reached. Use your own video call for them.`,
  selfView: "You, as the others get it",
  view: (host: string) => `${host}, live`,
  hear: "Tap to hear",
  play: "Tap to watch",
  fallback: "Use your own video call for this card.",
  /** Why the Host is not live, for the Host. */
  mine: {
    own: (act: Act) =>
      `Your ${select(act, { mime: "camera is", hum: "microphone is", clown: "camera and microphone are" })} off.`,
    insecure: (act: Act) =>
      `This page is not on HTTPS, so the browser locks the ${select(act, GEAR)}.`,
    denied: (act: Act) =>
      `The browser has no permission to use your ${select(act, GEAR)}. Allow it in the site's settings.`,
    missing: (act: Act) => `This needs a ${select(act, GEAR)}, which the browser cannot find.`,
    busy: (act: Act) => `Your ${select(act, GEAR)} would not work. Another app may be in the way.`,
    unsupported: () => "This browser cannot make calls.",
  },
  /** What a viewer is waiting for. */
  waiting: {
    calling: (host: string) => `Calling ${host}…`,
    asking: (host: string, act: Act) => `${host} is about to switch on the ${select(act, GEAR)}…`,
  },
  /** Why there is no call, for a viewer. */
  theirs: {
    own: (host: string, act: Act) => `${host} is leaving the ${select(act, GEAR)} off.`,
    insecure: (host: string, act: Act) =>
      `${host}'s page is not on HTTPS, so the browser locks the ${select(act, GEAR)}.`,
    denied: (host: string, act: Act) =>
      `${host}'s browser has no permission to use the ${select(act, GEAR)}.`,
    missing: (host: string, act: Act) =>
      `This needs a ${select(act, GEAR)}, which ${host} does not have.`,
    busy: (host: string, act: Act) => `${host}'s ${select(act, GEAR)} would not work.`,
    unsupported: (host: string) => `${host}'s browser cannot make calls.`,
    incapable: () => "This browser cannot take calls.",
    full: () => "The call is full, and the guessers go first.",
    elsewhere: () => "The call has moved to another tab of this browser.",
    unreachable: (host: string) =>
      `No connection to ${host}. Between some networks, the server needs a TURN relay.`,
  },
  lobby: {
    warning:
      "Mime, hum and clown need a camera and microphone, which browsers allow only over HTTPS. This game is on plain HTTP.",
    switchOff: "Switch those three off",
  },
};
