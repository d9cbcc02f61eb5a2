/** Pages live after the #, so that the app works under any path and a code stays out of logs. */
import { signal } from "@preact/signals";

const read = () => location.hash.replace(/^#\/?/, "").split("/");

/** `#KMRT/tv` is `["KMRT", "tv"]`. */
export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

export function go(...parts: string[]) {
  location.hash = parts.join("/");
}

const IN_A_LINK = /\S(?:#|%23)\/?([a-z]+)/i;
/** Second, since a message may have a hashtag as well as the link. */
const AFTER_A_HASH = /#([a-z]+)/i;

/** From a code as it was typed, or from a link to the room, pasted alone or in a message. */
export const readCode = (typed: string) =>
  (IN_A_LINK.exec(typed)?.[1] ?? AFTER_A_HASH.exec(typed)?.[1] ?? typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z]/g, "");
