/** The game's view, with the few look-ups that every screen needs. It holds no rules. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { send } from "../../connection/room";
import type { PartyMove, PartyView } from "../../generated/wire";
import { type CurrentView, useView } from "../../room/view";
import { localName } from "../../text/names";
import { party as t } from "./text/party";

type Offer<Type> = Extract<PartyMove, { type: Type }>;

export interface Table extends CurrentView {
  game: PartyView;
  /** The moves of that type that the server offers, for one card if that is given. */
  offers<Type extends PartyMove["type"]>(type: Type, card?: number): Offer<Type>[];
  play(move: PartyMove): Promise<boolean>;
  sideName(side: number): string;
  /** Whether this device holds any of these players. */
  holds(players: (number | null)[] | undefined): boolean;
}

export const GameContext = createContext<PartyView | null>(null);

export function useTable(): Table {
  const view = useView();
  const game = useContext(GameContext);
  if (!game) throw new Error("useTable is for components inside a game");
  return {
    ...view,
    game,
    offers: <Type extends PartyMove["type"]>(type: Type, card?: number) =>
      [...game.offers, ...game.audience_offers].filter(
        (move): move is Offer<Type> =>
          move.type === type && (card === undefined || ("card" in move && move.card === card)),
      ),
    play: (move) => send(view.move(move)),
    sideName(side) {
      const { team = 0, players = [], away = [] } = game.sides[side] ?? {};
      if (game.neutral !== null) return view.name(players[0] ?? away[0] ?? null);
      return game.sides.length === 1
        ? t.together([...players, ...away].map(view.name))
        : localName(view.room.match?.team_names[team] ?? "");
    },
    holds: (players = []) => view.you.seats.some((seat) => players.includes(seat)),
  };
}

/** The side that plays next, and steals. With two players it is the same one. */
export const otherSide = (game: PartyView) => game.next_side;
