/** The app with the example game of docs/adding-a-game.md, which the shipped lobby leaves out. */
import { start } from "../src/App";
import { GAMES } from "../src/games";
import { lowestWins } from "./lowest-wins";

const games = { ...GAMES, "lowest-wins": lowestWins };

start(games);
