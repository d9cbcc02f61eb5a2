import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { save } from "../../../connection/api";
import { picture } from "../../../surfaces";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/notices";
import { gallery as t } from "../text/gallery";
import { PieceFigure } from "./PieceFigure";
import { type Piece, usePieces } from "./pieces";

function keep({ material, edits, word, maker }: Piece) {
  const name = `${word} ${maker}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  picture(material, edits, t.caption(word, maker)).then(
    (file) => save(file, `${["picknight", ...name].join("-")}.png`),
    (error: Error) => toast(error.message),
  );
}

/** Everything that was made in a finished game, on one wall. */
export function PieceList({ game }: { game: number }) {
  const [attempt, setAttempt] = useState(0);
  const { pieces, complete, problem } = usePieces(game, attempt);
  return (
    <>
      {pieces.length > 0 && (
        <div class="gallery-wall">
          {pieces.map((piece) => (
            <PieceFigure key={piece.surface} piece={piece}>
              <Button
                icon={Download}
                label={t.saveLabel(t.caption(piece.word, piece.maker))}
                onClick={() => keep(piece)}
              >
                {t.save}
              </Button>
            </PieceFigure>
          ))}
        </div>
      )}
      <p class="centre muted" role="status">
        {problem ?? (complete ? pieces.length === 0 && t.empty : t.hanging)}
      </p>
      {problem && <Button onClick={() => setAttempt(attempt + 1)}>{t.again}</Button>}
    </>
  );
}
