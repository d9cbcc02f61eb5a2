/** Which device this browser is, and which it has been. A private link holds a device's token. */
import { recall, remember, token } from "../connection/memory";

const EARLIER = "earlier-tokens-1";

/** The token in a pasted link, whatever address it names and whatever came along with it. */
export const tokenIn = (text: string) => /(?:#|%23)\/?device\/([\w-]{22,128})/.exec(text)?.[1];

/** The latest first. */
export const earlierTokens = () => recall(EARLIER)?.match(/\S+/g) ?? [];

export function forget(earlier: string) {
  const others = earlierTokens().filter((other) => other !== earlier);
  remember(EARLIER, others.join(" "));
}

/** Become that device. With `keep`, the present one can be switched back to. */
export function become(next: string, { keep }: { keep: boolean }) {
  if (next === token()) return;
  if (keep) remember(EARLIER, [token(), ...earlierTokens()].join(" "));
  remember("token", next);
  forget(next);
}
