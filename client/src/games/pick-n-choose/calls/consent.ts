/** Consent that a player has asked us to remember: for one game, and one kind of device each. */
import { signal } from "@preact/signals";
import { recall, remember } from "../../../connection/memory";
import type { CurrentView } from "../../../room/view";
import type { Kind } from "./signalling";

const stored = signal(recall("consent") ?? "");
// Another tab may take it back.
addEventListener("storage", () => (stored.value = recall("consent") ?? ""));
const prefix = ({ room, you }: CurrentView) => `${room.code} ${room.match?.number} ${you.player}:`;

export function consented(view: CurrentView): string[] {
  const [whose, kinds] = stored.value.split(":");
  return `${whose}:` === prefix(view) && kinds ? kinds.split(",") : [];
}

function store(value: string) {
  stored.value = value;
  remember("consent", value);
}

export const rememberConsent = (view: CurrentView, kinds: Kind[]) =>
  store(prefix(view) + [...new Set([...consented(view), ...kinds])].join());

export const withdrawConsent = () => store("");
