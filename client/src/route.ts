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

/** From a code as it was typed, or from a link to the room, pasted alone or in a message. */
export const readCode = (typed: string) =>
  (/(?:#|%23)\/?([a-z]+)/i.exec(typed)?.[1] ?? typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z]/g, "");
