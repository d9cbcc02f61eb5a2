/** A room plays a copy of a deck, so a deck's page leaves word of its edits for the lobby. */
import { useEffect } from "preact/hooks";
import { recall, remember } from "../../../connection/memory";

const edited = () => recall("decks-edited")?.split(" ").filter(Boolean) ?? [];
const without = (id: string) => edited().filter((other) => other !== id);

export const noteEdit = (id: string) =>
  remember("decks-edited", [...without(id).slice(-20), id].join(" "));

/** Whether it has been edited since this was last asked. */
export function takeEdit(id: string): boolean {
  const was = edited().includes(id);
  if (was) remember("decks-edited", without(id).join(" "));
  return was;
}

/** Calls back whenever another tab may have changed this device's decks. */
export function useOtherTabs(changed: () => unknown) {
  useEffect(() => {
    const stored = ({ key }: StorageEvent) => key?.endsWith("decks-edited") && changed();
    addEventListener("storage", stored);
    addEventListener("focus", changed);
    return () => {
      removeEventListener("storage", stored);
      removeEventListener("focus", changed);
    };
  });
}
