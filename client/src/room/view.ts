/** The latest view, for components inside a room. Reading it subscribes the component. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { WholeView } from "../connection/room";
import type { MemberView, Play } from "../generated/wire";
import { localName } from "../text/names";

export interface CurrentView extends WholeView {
  /** This screen is the TV: it shows no secret, is read from afar and never scrolls. */
  tv: boolean;
  /** This device has the owner's controls. */
  owner: boolean;
  member(id: number | null): MemberView | undefined;
  name(id: number | null): string;
  /** The command that makes a move in the game on show. */
  move(move: Play["move"]): Play;
}

export function currentView(view: WholeView, tv: boolean): CurrentView {
  const members = view.room.members.map((m) =>
    m.bot && m.device === null ? { ...m, name: localName(m.name) } : m,
  );
  const member = (id: number | null) => members.find((m) => m.id === id);
  return {
    ...view,
    room: { ...view.room, members },
    tv,
    owner: view.you.may.includes("run-room"),
    member,
    name: (id) => member(id)?.name ?? "?",
    move: (move) => ({ type: "play", game: view.room.match?.number ?? 0, move }),
  };
}

export const ViewContext = createContext<CurrentView | null>(null);

export function useView(): CurrentView {
  const view = useContext(ViewContext);
  if (!view) throw new Error("useView is for components inside a room");
  return view;
}

/** The people in the room, without bots and those who have left. */
export const people = ({ room }: WholeView) => room.members.filter((m) => m.device !== null);

export const playing = (view: WholeView) => people(view).filter((m) => !m.sitting_out);

export const ownerName = ({ room }: WholeView) =>
  room.members.find((m) => m.device === room.owner)?.name;
