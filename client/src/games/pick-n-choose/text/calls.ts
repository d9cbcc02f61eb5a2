import { count } from "../../../text/en/common";

const GEAR = { mime: "camera", hum: "microphone", clown: "camera and microphone" };
type Act = keyof typeof GEAR;

export const calls = {
  ask: (act: Act) => `Switch on your ${GEAR[act]}?`,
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
  opening: (act: Act) => `Waiting for your ${GEAR[act]}. If the browser asks, allow it.`,
  live: (act: Act, viewers: number) =>
    `You are live, ${viewers} ${act === "hum" ? "listening" : "watching"}`,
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
    own: (act: Act) => `Your ${GEAR[act]} ${act === "clown" ? "are" : "is"} off.`,
    insecure: (act: Act) => `This page is not on HTTPS, so the browser locks the ${GEAR[act]}.`,
    denied: (act: Act) =>
      `The browser has no permission to use your ${GEAR[act]}. Allow it in the site's settings.`,
    missing: (act: Act) => `This needs a ${GEAR[act]}, which the browser cannot find.`,
    busy: (act: Act) => `Your ${GEAR[act]} would not work. Another app may be in the way.`,
    unsupported: () => "This browser cannot make calls.",
  },
  /** What a viewer is waiting for. */
  waiting: {
    calling: (host: string) => `Calling ${host}…`,
    asking: (host: string, act: Act) => `${host} is about to switch on the ${GEAR[act]}…`,
  },
  /** Why there is no call, for a viewer. */
  theirs: {
    own: (host: string, act: Act) => `${host} is leaving the ${GEAR[act]} off.`,
    insecure: (host: string, act: Act) =>
      `${host}'s page is not on HTTPS, so the browser locks the ${GEAR[act]}.`,
    denied: (host: string, act: Act) =>
      `${host}'s browser has no permission to use the ${GEAR[act]}.`,
    missing: (host: string, act: Act) => `This needs a ${GEAR[act]}, which ${host} does not have.`,
    busy: (host: string, act: Act) => `${host}'s ${GEAR[act]} would not work.`,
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
