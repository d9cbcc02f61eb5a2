import { Dice1, Dice3, Dice5 } from "lucide-preact";
import type { Screens } from "../../src/room/gameList";
import { box } from "./text/box";
import { refusals } from "./text/refusals";

export const lowestWins: Screens = {
  box: { ...box, icons: [Dice1, Dice3, Dice5], colour: "#b54e14" },
  load: () => import("./screens"),
  refusals,
};
