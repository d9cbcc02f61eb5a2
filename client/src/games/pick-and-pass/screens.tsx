/** What this game shows inside a room: see `RoomScreens`. */
import type { DraftView, PastGame } from "../../generated/wire";
import { DebriefButton } from "./DebriefButton";
import { Scoring } from "./Scoring";
import { howToPlay as t } from "./text/howToPlay";

export { Draft as Play } from "./Draft";
export { DraftOptions as LobbyOptions } from "./DraftOptions";

export const botsStandIn = true;

export const PastGameLinks = ({ number, tables, ended_early }: PastGame) =>
  tables
    .filter((table) => !ended_early.includes(table))
    .map((table) => (
      <DebriefButton
        key={table}
        kind="quiet"
        game={number}
        table={table}
        numbered={tables.length > 1}
      />
    ));

export const HowToPlay = ({ game }: { game: DraftView | null }) => (
  <>
    {t.rules.map((rule) => (
      <p key={rule}>{rule}</p>
    ))}
    {game ? <Scoring variant={game.variant} /> : <p>{t.scoring}</p>}
  </>
);
