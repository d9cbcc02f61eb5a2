/** What this game shows inside a room: see `RoomScreens`. */
import { gameTime } from "../../connection/room";
import type { PartyView, PastGame } from "../../generated/wire";
import { useView } from "../../room/view";
import { clockFace } from "../../ui/SandTimer";
import { ActivityTag, Etiquette } from "./activities";
import { CorrectScore, useCorrectionNews } from "./Correcting";
import { CallConsent } from "./calls";
import { GalleryButton } from "./gallery";
import { HouseControls } from "./HouseControls";
import { PosterButton } from "./poster";
import { howToPlay as t } from "./text/howToPlay";

export { RulesFilm } from "./firstTimes";
export { LengthChoice as LobbyChoice } from "./lobby/Length";
export { PartyOptions as LobbyOptions } from "./lobby/PartyOptions";
export { inTeams, Teams as LobbyPlayers } from "./lobby/Teams";
export { WordsWanted as LobbyTask } from "./lobby/Words";
export { Party as Play } from "./Party";

export const whoResumes = t.whoResumes;

export const PastGameLinks = ({ number }: PastGame) => (
  <>
    <PosterButton game={number} />
    <GalleryButton game={number} />
  </>
);

export const MenuItems = () => (
  <>
    <HouseControls />
    <CorrectScore />
    <CallConsent />
  </>
);

export function HowToPlay({ game }: { game: PartyView | null }) {
  const { room } = useView();
  const { activities, typing } = (game ?? room.settings).style;
  return (
    <>
      <h3>{t.activities}</h3>
      {activities.map((activity) => (
        <div key={activity} class="centre">
          <ActivityTag activity={activity} />
          <Etiquette activity={activity} typed={typing} />
        </div>
      ))}
    </>
  );
}

export function WhilePaused({ game }: { game: PartyView }) {
  useCorrectionNews(game);
  const { phase } = game;
  if (phase.type !== "performing" || phase.ends === null) return null;
  return (
    <p class="paused-clock display" role="timer">
      {clockFace(Math.max(0, Math.ceil((phase.ends - gameTime()) / 1000)))}
    </p>
  );
}
