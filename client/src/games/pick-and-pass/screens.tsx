/** What this game shows inside a room: see `RoomScreens`. */
import type { DraftView } from "../../generated/wire";
import type { PastTable } from "../../room/gameList";
import { lazy } from "../../ui/lazy";
import { DebriefButton } from "./DebriefButton";
import { Scoring } from "./Scoring";

export { Draft as Play } from "./Draft";
export { DraftOptions as LobbyOptions } from "./DraftOptions";

export const botsStandIn = true;

export const PastGameLinks = ({ number, table, numbered, ended_early }: PastTable) =>
  !ended_early.includes(table) && (
    <DebriefButton kind="quiet" game={number} table={table} numbered={numbered} brief={numbered} />
  );

export const RulesFilm = lazy(async () => (await import("./RulesFilm")).RulesFilm);

export const HowToPlay = ({ game }: { game: DraftView | null }) =>
  game && <Scoring variant={game.variant} />;
