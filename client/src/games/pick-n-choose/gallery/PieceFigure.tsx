import "./gallery.css";
import type { ComponentChildren } from "preact";
import { Playback } from "../../../surfaces";
import { gallery as t } from "../text/gallery";
import type { Piece } from "./pieces";

interface Props {
  piece: Piece;
  /** Given, the piece plays by itself, and this is called when it has finished. */
  onPlayed?(): void;
  children?: ComponentChildren;
}

/** A piece in its frame, over its label. */
export function PieceFigure({ piece, onPlayed, children }: Props) {
  const { material, edits, word, maker, result } = piece;
  return (
    <figure class={`exhibit ${material}`}>
      <div class="exhibit-frame">
        <Playback {...{ material, edits, onPlayed }} label={t.caption(word, maker)} />
      </div>
      <figcaption>
        <span class="grow">
          <bdi class="display">{word}</bdi> <span>{t.by(maker)}</span>{" "}
          <small>
            {[t.media[material], result && t.results[result]].filter(Boolean).join(", ")}
          </small>
        </span>
        {children}
      </figcaption>
    </figure>
  );
}
