import { useEffect, useState } from "preact/hooks";
import { status } from "../../../connection/room";
import { gallery as t } from "../text/gallery";
import { PieceFigure } from "./PieceFigure";
import { usePieces } from "./pieces";

const TIME_TO_ADMIRE = 4000;

/** For the TV, which nobody touches: each piece is made again, admired, and followed by the next. */
export function Slideshow({ game }: { game: number }) {
  const { pieces } = usePieces(game, status.value === "live");
  const [shown, setShown] = useState(0);
  const [played, setPlayed] = useState(-1);
  useEffect(() => {
    if (played !== shown) return;
    const timer = setTimeout(() => setShown(shown + 1), TIME_TO_ADMIRE);
    return () => clearTimeout(timer);
  }, [played, shown]);
  const place = shown % pieces.length;
  const piece = pieces[place];
  if (!piece) return null;
  return (
    <section class="gallery-wall slideshow" aria-label={t.title}>
      <p class="display centre">{t.place(place + 1, pieces.length)}</p>
      <PieceFigure key={shown} piece={piece} onPlayed={() => setPlayed(shown)} />
    </section>
  );
}
