import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { noteRoom } from "../connection/api";
import { remember } from "../connection/memory";
import { enter, goodbye, latestView, status } from "../connection/room";
import { go } from "../route";
import { explain } from "../text/en/refusals";
import { room as t } from "../text/en/room";
import { Button } from "../ui/Button";
import { Page, Screen } from "../ui/Screen";
import { Banners } from "./Banners";
import { Bar } from "./Bar";
import { currentGame, usePrefetch } from "./gameList";
import { NewLinkBanner } from "./Invite";
import { Joining } from "./Joining";
import { Lobby } from "./lobby/Lobby";
import { Paused } from "./Paused";
import { useStayAwake } from "./stayAwake";
import { currentView, useView, ViewContext } from "./view";

export function Room({ code, tv }: { code: string; tv: boolean }) {
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => enter(code, tv), [code, tv, tries]);
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("tv", tv);
    return () => document.documentElement.classList.remove("tv");
  }, [tv]);
  useStayAwake();

  if (goodbye.value && !goodbye.value.retry) {
    const dock = (
      <>
        <Button kind="primary" onClick={() => go()}>
          {t.home}
        </Button>
        <Button onClick={() => setTries(tries + 1)}>{t.tryAgain}</Button>
      </>
    );
    return (
      <Page>
        <Screen
          class="waiting"
          title={t.shutOut}
          hint={explain(goodbye.value.reason)}
          dock={dock}
        />
      </Page>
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
  if (status.value === "no-websockets") return t.noWebSockets;
  if (goodbye.value) return explain(goodbye.value.reason);
  if (status.value !== "lost") return undefined;
  return location.hostname.endsWith(".trycloudflare.com") ? t.lostFarAway : t.lost;
}

function Inside() {
  const view = useView();
  const { room, you, tv } = view;
  usePrefetch(view);
  const [watching, setWatching] = useState(false);
  useEffect(() => {
    if (!tv) remember("room", room.code);
  }, [room.code, tv]);
  const takesPart = !tv && (you.seats.length > 0 || view.owner);
  useEffect(() => {
    if (takesPart) noteRoom(room.code);
  }, [room.code, takesPart]);
  const seatless = you.seats.length === 0 && you.may.includes("join");
  const problem = trouble();
  return (
    <div class="page">
      <Bar onJoin={seatless && watching ? () => setWatching(false) : undefined} />
      <div role="status">{problem && <p class="banner trouble">{problem}</p>}</div>
      <Banners />
      <NewLinkBanner />
      {seatless && !watching ? <Joining onWatch={() => setWatching(true)} /> : <Game />}
    </div>
  );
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
