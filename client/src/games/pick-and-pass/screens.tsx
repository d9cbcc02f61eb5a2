/** What this game shows inside a room: see `RoomScreens`. */
import type { DraftView } from "../../generated/wire";
import type { PastTable } from "../../room/gameList";
import { DebriefButton } from "./DebriefButton";
import { Scoring } from "./Scoring";
import { howToPlay as t } from "./text/howToPlay";

export { Draft as Play } from "./Draft";
export { DraftOptions as LobbyOptions } from "./DraftOptions";

export const botsStandIn = true;

export const PastGameLinks = ({ number, table, numbered, ended_early }: PastTable) =>
  !ended_early.includes(table) && (
    <DebriefButton kind="quiet" game={number} table={table} numbered={numbered} brief={numbered} />
  );

export const HowToPlay = ({ game }: { game: DraftView | null }) => (
  <>
    {t.rules.map((rule) => (
      <p key={rule}>{rule}</p>
    ))}
    {game ? <Scoring variant={game.variant} /> : <p>{t.scoring}</p>}
  </>
);
