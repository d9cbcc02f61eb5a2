import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { noteRoom } from "../connection/api";
import { recall, remember } from "../connection/memory";
import { enter, goodbye, latestView, outage } from "../connection/room";
import { explain } from "../text/refusals";
import { room as t } from "../text/room";
import { useChange, useTvLook } from "../ui/hooks";
import { lazy, onDemand } from "../ui/lazy";
import { Page, Screen } from "../ui/Screen";
import { Banners } from "./Banners";
import { Bar } from "./Bar";
import { currentGame, usePrefetch } from "./gameList";
import { NewLinkBanner } from "./Invite";
import { Joining } from "./Joining";
import { LastingSheet } from "./LastingSheet";
import "./lobby/lobby.css";
import { Paused } from "./Paused";
import { ShutOut } from "./ShutOut";
import { useStayAwake } from "./stayAwake";
import { currentView, useView, ViewContext } from "./view";

const Lobby = lazy(async () => (await import("./lobby/Lobby")).Lobby);
const overlays = onDemand(async () => (await import("./faces/Overlays")).Overlays);

export function Room({ code, tv }: { code: string; tv: boolean }) {
  const [tries, setTries] = useState(0);
  const [asked, setAsked] = useState(false);
  const seated = !!latestView.value?.you.seats.length;
  useEffect(() => void (seated && setAsked(false)), [seated]);
  useLayoutEffect(() => enter(code, tv), [code, tv, tries]);
  useTvLook(tv);
  useStayAwake();

  if (goodbye.value && !goodbye.value.retry) {
    const retry = (asking: boolean) => {
      setAsked(asking);
      setTries(tries + 1);
    };
    return (
      <ShutOut code={code} tv={tv} reason={goodbye.value.reason} asked={asked} onRetry={retry} />
    );
  }
  if (!latestView.value) {
    return (
      <Page>
        <Screen class="waiting" title={t.connecting} hint={trouble()} />
      </Page>
    );
  }
  return (
    <ViewContext.Provider value={currentView(latestView.value, tv)}>
      <Inside />
    </ViewContext.Provider>
  );
}

function trouble(): string | undefined {
  if (goodbye.value) return explain(goodbye.value.reason);
  if (!outage.value) return undefined;
  if (outage.value === "unavailable")
    return explain({ code: "unavailable", message: "", details: {} });
  return location.hostname.endsWith(".trycloudflare.com") ? t.lostFarAway : t.lost;
}

function Inside() {
  const view = useView();
  const { room, you, tv } = view;
  usePrefetch(view);
  const gameIsHere = !!currentGame(view).screens.loaded.value;
  useEffect(() => void (gameIsHere && Lobby.prefetch()), [gameIsHere]);
  const [watching, setWatching] = useWatching();
  useEffect(() => {
    if (!tv) remember("room", room.code);
  }, [room.code, tv]);
  const takesPart = !tv && (you.seats.length > 0 || view.owner);
  useEffect(() => {
    if (takesPart) noteRoom(room.code);
  }, [room.code, takesPart]);
  const seatless = you.seats.length === 0 && !tv;
  const naming = seatless && !watching;
  useEffect(() => void (naming || overlays.fetch()), [naming]);
  const Overlays = overlays.loaded.value;
  const problem = trouble();
  return (
    <div class={`page ${problem ? "outage" : ""}`}>
      <Bar onJoin={seatless && watching ? () => setWatching(false) : undefined} />
      <div role="status">{problem && <p class="banner trouble">{problem}</p>}</div>
      <Banners />
      <NewLinkBanner />
      {naming ? <Joining onWatch={() => setWatching(true)} /> : <Game />}
      {Overlays && <Overlays />}
      <LastingSheet />
    </div>
  );
}

/** Whether this device has chosen to have no seat. A teacher has, until they say otherwise. */
function useWatching() {
  const { room, you, owner, tv } = useView();
  const [watching, setWatching] = useState(
    recall("watching") === room.code || (owner && room.settings.classroom),
  );
  const choose = (watch: boolean) => {
    if (!tv) remember("watching", watch ? room.code : "");
    setWatching(watch);
  };
  const seated = you.seats.length > 0;
  useChange(seated, () => seated && choose(false));
  useChange(owner, () => owner && !seated && choose(true));
  return [watching, choose] as const;
}

function Game() {
  const view = useView();
  const { match } = view.room;
  const { loaded, Waiting } = currentGame(view).screens;
  if (!loaded.value) return <Waiting />;
  if (!match) return <Lobby />;
  // A game that waits for players shows the ways on itself.
  if (match.paused && match.paused !== "waiting") return <Paused reason={match.paused} />;
  const { Play } = loaded.value;
  return <Play key={match.number} game={view.table as never} />;
}
