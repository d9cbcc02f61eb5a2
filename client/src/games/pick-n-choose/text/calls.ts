import { select } from "../../../language/format";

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
  otherTab: "The call is in another tab.",
  useThisTab: "Use this tab",
  cutOff: "The call waits until this device is connected again.",
  away: (host: string) => `${host}'s device is not connected.`,
  start: "Tap to start",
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
    dismissed: () => "The browser's question was closed without an answer.",
    system: (act: Act) =>
      `This device keeps the ${select(act, GEAR)} from the browser. Allow it in the system's privacy settings.`,
    "no-camera": () => "The browser cannot find a camera.",
    "no-microphone": () => "The browser cannot find a microphone.",
    busy: (act: Act) => `Your ${select(act, GEAR)} would not start. Another app may be in the way.`,
    stopped: () => "The call stopped. Something was unplugged, or a permission was taken back.",
    broken: (act: Act) =>
      `The browser could not start your ${select(act, GEAR)}, and did not say why.`,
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
    dismissed: (host: string) => `${host} has not answered the browser's question.`,
    system: (host: string, act: Act) =>
      `${host}'s device keeps the ${select(act, GEAR)} from the browser.`,
    "no-camera": (host: string) => `${host}'s browser cannot find a camera.`,
    "no-microphone": (host: string) => `${host}'s browser cannot find a microphone.`,
    busy: (host: string, act: Act) => `${host}'s ${select(act, GEAR)} would not start.`,
    stopped: (host: string, act: Act) => `${host}'s ${select(act, GEAR)} stopped.`,
    broken: (host: string, act: Act) =>
      `${host}'s browser could not start the ${select(act, GEAR)}.`,
    unsupported: (host: string) => `${host}'s browser cannot make calls.`,
    full: () => "The call is full.",
    elsewhere: () => "The call has moved to another tab of this browser.",
    silent: (host: string) => `Nothing is arriving from ${host}.`,
  },
  lobby: {
    warning:
      "Mime, hum and clown need a camera and microphone, which browsers allow only over HTTPS. This game is on plain HTTP.",
    share:
      "To get HTTPS, start Picknight with scripts/play --share, and have everyone use its new link.",
    useFarLink: "Have everyone use the link for friends far away, which is on HTTPS.",
    switchOff: "Switch those three off",
  },
};
