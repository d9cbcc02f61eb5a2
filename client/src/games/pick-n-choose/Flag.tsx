import { Flag as FlagIcon } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { SlotView } from "../../generated/wire";
import { closeSheet } from "../../room/LastingSheet";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { openGameSheet } from "./gameSheet";
import { useTable } from "./table";
import { flags as t } from "./text/party";

/** A card's flag for all to see, or the other side's way of raising one. */
export function Flag({ card }: { card: number }) {
  const { game, offers, play } = useTable();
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
  const body = <Fouls turn={game.turn} card={card} />;
  return (
    <Button kind="quiet" icon={FlagIcon} onClick={() => openGameSheet(t.title, body)}>
      {t.flag}
    </Button>
  );
}

/** It stays open when the Host goes on to another card. */
function Fouls({ turn, card }: { turn: number; card: number }) {
  const { offers, play } = useTable();
  const moves = offers("flag-card", card).filter((move) => move.turn === turn);
  useEffect(() => void (moves.length === 0 && closeSheet()), [moves.length]);
  return (
    <>
      <p class="muted">{t.hint}</p>
      {moves.map(
        (move) =>
          move.foul && (
            <Button key={move.foul} onClick={() => play(move).then(closeSheet)}>
              {t.fouls[move.foul]}
            </Button>
          ),
      )}
    </>
  );
}

/** For the Host. It lies over the stage, so that the pad does not move under a finger. */
export const FlagMark = ({ slot }: { slot: SlotView }) =>
  slot.flag && (
    <p class="note flag-mark" role="status">
      <FlagIcon /> {t.flagged(t.fouls[slot.flag])}
    </p>
  );

/** Tells the Host of a flag on a card that they have already put down. */
export function useFlagNews(faceUp: number | null) {
  useChange(useTable().game.slots, (slots, before) => {
    slots.forEach(({ flag }, card) => {
      if (!flag || flag === before[card]?.flag || card === faceUp) return;
      toast(t.flaggedCard(card + 1, t.fouls[flag]));
    });
  });
}
