import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/darkness";
import "./ui/keyboard";
import "./ui/remote";
import "./ui/tapGuard";
import { render } from "preact";
import type { GameId } from "./generated/wire";
import { addGames, games, type Screens } from "./room/gameList";
import { Home } from "./room/Home";
import { Room } from "./room/Room";
import { readCode, route } from "./route";
import { lazy } from "./ui/lazy";
import { Notices } from "./ui/notices";

const Print = lazy(async () => (await import("./print/Print")).loadPrintPage());
const FreeTable = lazy(async () => (await import("./surfaces/FreeTable")).FreeTable);
const Device = lazy(async () => (await import("./device/Device")).Device);
const TvStart = lazy(async () => (await import("./room/TvStart")).TvStart);
const Nights = lazy(async () => (await import("./nights/Nights")).Nights);
const Report = lazy(async () => (await import("./nights/Report")).Report);

function Page() {
  const [first = "", second = ""] = route.value;
  if (first === "") return <Home />;
  // A page's name has a vowel or a V, and a room's code has neither.
  if (first === "tv") return <TvStart />;
  if (first === "print") return <Print key={second} subject={second} />;
  if (first === "table") return <FreeTable />;
  if (first === "device") return <Device key={second} offered={second} />;
  if (first === "nights") return <Nights />;
  if (first === "report") return <Report key={route.value.join()} address={route.value.slice(1)} />;
  const side = new Map(games.flatMap(({ pages = {} }) => Object.entries(pages))).get(first);
  if (side) return <side.Page />;
  return <Room key={route.value.join("/")} code={readCode(first)} tv={second === "tv"} />;
}

export function start(list: Record<GameId, Screens>) {
  addGames(list);
  const root = document.getElementById("app");
  if (!root) return;
  render(
    <>
      <Page />
      <Notices />
    </>,
    root,
  );
}
