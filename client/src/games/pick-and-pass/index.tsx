import { Clover, Droplet, Heart } from "lucide-preact";
import type { Screens } from "../../room/gameList";
import { readCode, route } from "../../route";
import { lazy } from "../../ui/lazy";
import { botNames, box, links } from "./text/box";
import { refusals } from "./text/refusals";

const Lab = lazy(async () => (await import("./lab/Lab")).Lab);

function LabPage() {
  const code = readCode(route.value[1] ?? "");
  return <Lab key={code} code={code} />;
}

export const pickAndPass: Screens = {
  box: { ...box, icons: [Heart, Droplet, Clover], colour: "#0a7a78" },
  load: () => import("./screens"),
  refusals,
  botNames,
  pages: { lab: { link: links.lab, Page: LabPage } },
  report: () => import("./report"),
  print: () => import("./printing"),
};
