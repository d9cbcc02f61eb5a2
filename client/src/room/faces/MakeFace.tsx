import { faces as t } from "../../text/room";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { Face } from "../Face";
import { openSheet } from "../LastingSheet";
import { useView } from "../view";

const FaceMaker = lazy(async () => (await import("./FaceMaker")).FaceMaker);

/** Opens the face maker for one of this device's seats, if it may make faces. */
export function MakeFace({ player, onOpen }: { player: number; onOpen?(): void }) {
  const { you, member, name } = useView();
  if (!you.may_make_face || !you.seats.includes(player)) return null;
  const make = you.seats.length > 1 ? t.makeFor(name(player)) : t.make;
  const title = member(player)?.face ? t.change : make;
  const open = () => {
    onOpen?.();
    openSheet({ title, body: <FaceMaker player={player} /> });
  };
  return (
    <Button onClick={open}>
      <Face id={player} /> {title}
    </Button>
  );
}
