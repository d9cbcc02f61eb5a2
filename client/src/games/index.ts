/** The one list of games, in the lobby's order. */
import type { GameId } from "../generated/wire";
import type { Screens } from "../room/gameList";
import { pickAndPass } from "./pick-and-pass";
import { pickNChoose } from "./pick-n-choose";

export const GAMES: Record<GameId, Screens> = {
  "pick-n-choose": pickNChoose,
  "pick-and-pass": pickAndPass,
};
