/** What the deck screens share: acting, and opening a room with a deck. */
import { useState } from "preact/hooks";
import { api, Refused, report } from "../../../connection/api";
import { remember } from "../../../connection/memory";
import type { NewRoom, RoomMade } from "../../../generated/wire";
import { language } from "../../../language/format";
import { go } from "../../../route";
import { whyRefused } from "./problems";

/** One action at a time, whose refusal stays in sight as `problem`. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const run = async (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setProblem(whyRefused(error));
    } finally {
      setBusy(false);
    }
  };
  return { busy, problem, setProblem, run };
}

export const changedElsewhere = (error: unknown) =>
  error instanceof Refused && error.reason.code === "changed-elsewhere";

/** The lobby brings the deck in, once this device has got that far. */
export function playNow(id: string) {
  const body: NewRoom = {
    tv: false,
    language,
    settings: { type: "change-settings", builtin_deck: false },
  };
  return api<RoomMade>("rooms", { body })
    .then(({ code }) => {
      remember("deck-to-bring", `${code}/${id}`);
      go(code);
    })
    .catch(report);
}
