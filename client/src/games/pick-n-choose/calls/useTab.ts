import { useLayoutEffect, useState } from "preact/hooks";
import { randomHex } from "../../../connection/memory";
import { status } from "../../../connection/room";
import type { Signalling } from "./signalling";

const page = randomHex(6);

/**
 * Whether this tab is the one, of all on the Host's device, that may capture; and a way to make it
 * so. A tab claims the call on being shown. Claims come back in one order to all, and the last wins.
 */
export function useTab(signalling: Signalling, device: number) {
  const [mine, setMine] = useState(!document.hidden);
  const claim = () => signalling.tell(device, { say: "claim", page });
  const connected = status.value === "live";
  useLayoutEffect(() => {
    if (!connected) return;
    const claimIfShown = () => document.hidden || claim();
    // A tab that was cut off may have missed another's claim.
    setMine(!document.hidden);
    claimIfShown();
    document.addEventListener("visibilitychange", claimIfShown);
    const stopHearing = signalling.hear((sender, note) => {
      if (sender === device && note.say === "claim") setMine(note.page === page);
    });
    return () => {
      document.removeEventListener("visibilitychange", claimIfShown);
      stopHearing();
    };
  }, [signalling, device, connected]);
  return [mine, claim] as const;
}
