import "./faces.css";
import { useView } from "../view";
import { Arrivals } from "./Arrivals";
import { useMadeFaces } from "./fetching";
import { ReactionButtons, RisingReactions } from "./Reactions";

/** All that faces and reactions add to a room's page. It loads after the first screen. */
export function Overlays() {
  const { room, you, tv } = useView();
  useMadeFaces();
  return (
    <>
      {tv && !room.match && <Arrivals />}
      <RisingReactions />
      {you.may_react && <ReactionButtons />}
    </>
  );
}
