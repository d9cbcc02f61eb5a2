import "./poster.css";
import { Download } from "lucide-preact";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, save } from "../../../connection/api";
import { useLoaded } from "../../../connection/loading";
import type { GameSummary } from "../../../generated/wire";
import { Head } from "../../../room/Face";
import { usePlace } from "../../../room/place";
import { cutOut } from "../../../surfaces";
import { common } from "../../../text/common";
import { Button } from "../../../ui/Button";
import { usePieces } from "../gallery/pieces";
import { show as t } from "../text/show";
import { type Portraits, poster } from "./paint";

/** A finished game's poster. It is shown as a picture, which a phone can also save by itself. */
export function Poster({ game }: { game: number }) {
  const { path, code } = usePlace();
  const summary = useLoaded(() => api<GameSummary>(`${path}/games/${game}/summary`));
  const { pieces, complete, problem } = usePieces(game, 0);
  const [picture, setPicture] = useState<{ file: Blob; url: string }>();
  useEffect(() => {
    const { value } = summary;
    if (!value || !complete) return;
    portraits(value)
      .then((faces) => poster(value, pieces, faces))
      .then((canvas) =>
        canvas.toBlob((file) => file && setPicture({ file, url: URL.createObjectURL(file) })),
      );
  }, [summary.value, complete]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);
  if (!picture) {
    return (
      <p class="centre muted" role="status">
        {summary.failure?.message ?? problem ?? common.loading}
      </p>
    );
  }
  const keep = () => save(picture.file, `picknight-${code}-game-${game}.png`);
  return (
    <>
      <img class="night-poster" src={picture.url} alt={t.posterTitle} />
      <Button kind="primary" icon={Download} onClick={keep}>
        {t.savePoster}
      </Button>
    </>
  );
}

/** A face that will not load is left off the poster. */
async function portraits({ players }: GameSummary) {
  const loaded: Portraits = new Map();
  for (const { id, name, portrait } of players) {
    const made = portrait ? cutOut(portrait.material, portrait.edits) : undefined;
    const holder = document.createElement("div");
    render(<Head id={id} name={name} made={made} />, holder);
    const svg = holder.firstElementChild as Element;
    for (const side of ["width", "height"]) svg.setAttribute(side, "256");
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode().then(
      () => loaded.set(id, image),
      () => {},
    );
  }
  return loaded;
}
