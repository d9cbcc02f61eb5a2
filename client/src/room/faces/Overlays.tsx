import "./faces.css";
import { useEffect } from "preact/hooks";
import { send } from "../../connection/room";
import { useView } from "../view";
import { Arrivals } from "./Arrivals";
import { useMadeFaces } from "./fetching";
import { bringFace } from "./kept";
import { ReactionButtons, RisingReactions } from "./Reactions";

/** All that faces and reactions add to a room's page. It loads after the first screen. */
export function Overlays() {
  const { room, you, tv } = useView();
  useMadeFaces();
  useKeptFace();
  return (
    <>
      {tv && !room.match && <Arrivals />}
      <RisingReactions />
      {you.may_react && <ReactionButtons />}
    </>
  );
}

function useKeptFace() {
  const { room, you } = useView();
  const faceless = room.members.filter(({ id, face }) => you.seats.includes(id) && !face);
  useEffect(() => {
    for (const { id: player, name } of faceless) {
      bringFace(
        room.code,
        name,
        async (portrait) => you.may_make_face && send({ type: "make-face", player, portrait }),
      );
    }
  }, [faceless.map(({ id }) => id).join()]);
}
