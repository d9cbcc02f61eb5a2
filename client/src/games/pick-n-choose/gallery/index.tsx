/** The ways in to the gallery. Its code is loaded when it is first shown. */
import "./index.css";
import { Images } from "lucide-preact";
import { openSheet } from "../../../room/LastingSheet";
import { Button } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { gallery as t } from "../text/gallery";

const PieceList = lazy(() => import("./PieceList").then((code) => code.PieceList));
const Slideshow = lazy(() => import("./Slideshow").then((code) => code.Slideshow));

export function GalleryButton({ game }: { game: number }) {
  const open = () => openSheet({ title: t.title, wide: true, body: <PieceList game={game} /> });
  return (
    <Button icon={Images} onClick={open}>
      {t.open}
    </Button>
  );
}

/** A second column for the TV's result, if anything was made. */
export const GalleryShow = ({ game }: { game: number }) => (
  <div class="gallery-show">
    <Slideshow game={game} />
  </div>
);
