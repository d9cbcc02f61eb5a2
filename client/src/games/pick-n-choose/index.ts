import { Drama, Music, Pencil } from "lucide-preact";
import type { Screens } from "../../room/gameList";
import { lazy } from "../../ui/lazy";
import { playAlone } from "./partner/alone";
import { box, links } from "./text/box";
import { refusals } from "./text/refusals";

export const pickNChoose: Screens = {
  box: { ...box, icons: [Pencil, Drama, Music], colour: "#7a45d6" },
  load: () => import("./screens"),
  refusals,
  playAlone,
  pages: {
    decks: { link: links.decks, Page: lazy(async () => (await import("./decks/Decks")).Decks) },
    companion: { Page: lazy(async () => (await import("./companion/Companion")).Companion) },
  },
  report: () => import("./report"),
  memory: async () => (await import("./memory")).memory,
  print: () => import("./printing"),
};
