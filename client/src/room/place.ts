/** Where a finished game is being looked at: in its room, or among its owner's nights. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ViewContext } from "./view";

export interface Place {
  /** Where the routes of its games begin: `rooms/CODE` or `nights/ID`. */
  path: string;
  code: string;
  tv: boolean;
  owner: boolean;
  seats: readonly number[];
}

export const NightContext = createContext<Place | null>(null);

export function usePlace(): Place {
  const [night, view] = [useContext(NightContext), useContext(ViewContext)];
  if (night) return night;
  if (!view) throw new Error("usePlace is for components inside a room or a night");
  const { room, you, tv, owner } = view;
  return { path: `rooms/${room.code}`, code: room.code, tv, owner, seats: you.seats };
}
