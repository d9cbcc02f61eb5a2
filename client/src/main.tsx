import { start } from "./App";
import { GAMES } from "./games";

start(GAMES);
