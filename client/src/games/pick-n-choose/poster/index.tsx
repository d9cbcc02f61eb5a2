import { Award } from "lucide-preact";
import { openSheet } from "../../../room/LastingSheet";
import { Button } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { show as t } from "../text/show";

const Poster = lazy(() => import("./Poster").then((code) => code.Poster));

export function PosterButton({ game, primary }: { game: number; primary?: boolean }) {
  const open = () => openSheet({ title: t.posterTitle, body: <Poster game={game} /> });
  return (
    <Button kind={primary ? "primary" : undefined} icon={Award} onClick={open}>
      {primary ? t.posterTitle : t.poster}
    </Button>
  );
}
