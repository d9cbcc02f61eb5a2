import "./party.css";
import type { PartyView } from "../../generated/wire";
import { useView } from "../../room/view";
import { useChange } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { sound } from "../../ui/sound";
import { Appointing } from "./Appointing";
import { useCorrectionNews } from "./Correcting";
import { Hosting } from "./Hosting";
import { useLastRoundNotice } from "./HouseControls";
import { Missing } from "./Missing";
import { useFirstCard } from "./partner/firstCard";
import { Ready } from "./Ready";
import { Reveal } from "./Reveal";
import { Reviewing } from "./Reviewing";
import { Soundtrack } from "./Soundtrack";
import { useSurfacesAhead } from "./Stage";
import { Stealing } from "./Stealing";
import { show, useScene } from "./show";
import { GameContext } from "./table";
import { performing as t } from "./text/party";
import { Watching } from "./Watching";

export function Party({ game }: { game: PartyView }) {
  const { you, tv } = useView();
  const { scene, skip } = useScene(game);
  const SceneScreen = show.loaded.value?.SceneScreen;
  useSurfacesAhead(game);
  useFirstCard(game);
  useLastRoundNotice(game);
  useCorrectionNews(game);
  useChange(game.phase.type, (now, before) => {
    if (now === "performing") sound("start");
    if (
      before !== "performing" ||
      now === "over" ||
      game.slots.every((s) => s.result === "guessed")
    )
      return;
    if (game.house.turn_time === null) return;
    sound("time");
    // The Host was looking at the room, and may be about to tap "Got it!".
    if (you.seats.some((seat) => seat === game.host)) toast(t.timeRanOut);
  });
  return (
    <GameContext.Provider value={game}>
      {scene && SceneScreen ? (
        <SceneScreen scene={scene} onSkip={skip} />
      ) : (
        <Phase key={game.turn} game={game} />
      )}
      {tv && <Soundtrack game={game} scene={scene} />}
      <Reveal key={game.turn} upstaged={!!scene} />
    </GameContext.Provider>
  );
}

function Phase({ game }: { game: PartyView }) {
  const { you, tv } = useView();
  const { phase } = game;
  const screens = show.loaded.value;
  if (game.missing) return <Missing />;
  switch (phase.type) {
    case "appointing":
      return <Appointing phase={phase} />;
    case "ready":
      return <Ready />;
    case "performing":
      if (tv) return screens ? <screens.TurnOnTv phase={phase} /> : <show.Waiting />;
      return you.player === game.host ? <Hosting phase={phase} /> : <Watching phase={phase} />;
    case "stealing":
      return <Stealing phase={phase} />;
    case "reviewing":
      return <Reviewing phase={phase} />;
    case "over":
      return screens ? <screens.Over phase={phase} /> : <show.Waiting />;
  }
}
