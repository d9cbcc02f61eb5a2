import type { ComponentChildren } from "preact";
import type { PartyView } from "../../generated/wire";
import { openSheet } from "../../room/LastingSheet";
import { useView } from "../../room/view";
import { GameContext } from "./table";

/** A sheet that may call `useTable`, and that outlasts the card or the turn it was opened in. */
export const openGameSheet = (title: string, body: ComponentChildren) =>
  openSheet({ title, inGame: true, body: <AtTable>{body}</AtTable> });

const AtTable = ({ children }: { children: ComponentChildren }) => (
  <GameContext.Provider value={useView().table as PartyView}>{children}</GameContext.Provider>
);
