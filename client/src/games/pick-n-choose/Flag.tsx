import { Flag as FlagIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { useTable } from "./table";
import { flags as t } from "./text/party";

/** A card's flag for all to see, or the other side's way of raising one. */
export function Flag({ card }: { card: number }) {
  const { game, offers, play } = useTable();
  const [open, setOpen] = useState(false);
  const { flag, result } = game.slots[card] ?? {};
  const moves = offers("flag-card", card);
  if (flag) {
    const withdraw = moves.find((move) => move.foul === null);
    const uphold =
      result === "guessed" && offers("correct-card", card).find((move) => move.result === "missed");
    return (
      <p class="note row flag" role="status">
        <span class="grow">
          <FlagIcon /> {t.flagged(t.fouls[flag])}
        </span>
        <span class="row">
          {withdraw && <Button onClick={() => play(withdraw)}>{t.withdraw}</Button>}
          {uphold && <Button onClick={() => play(uphold)}>{t.uphold}</Button>}
        </span>
      </p>
    );
  }
  // Once the score pad is open, a foul is simply corrected.
  if (moves.length === 0 || game.phase.type === "reviewing") return null;
  return (
    <>
      <Button kind="quiet" icon={FlagIcon} onClick={() => setOpen(true)}>
        {t.flag}
      </Button>
      {open && (
        <Sheet title={t.title} onClose={() => setOpen(false)}>
          <p class="muted">{t.hint}</p>
          {moves.map(
            (move) =>
              move.foul && (
                <Button key={move.foul} onClick={() => play(move).then(() => setOpen(false))}>
                  {t.fouls[move.foul]}
                </Button>
              ),
          )}
        </Sheet>
      )}
    </>
  );
}
