import type { DraftView } from "../../generated/wire";
import { useView } from "../../room/view";
import { draft as t } from "./text/draft";

/** Tells the table of picks that the clock or a stand-in bot made in the round just turned over. */
export function AutomaticPicks({ game }: { game: DraftView }) {
  const { name } = useView();
  const round = game.round - 1;
  const told = (["clock", "stand-in"] as const).flatMap((by) => {
    const seats = game.automatic
      .filter((pick) => pick.round === round && pick.by === by)
      .flatMap(({ seat }) => game.seats[seat] ?? []);
    const [first, second] = seats;
    if (second) return [t.pickedForSeveral[by](seats.map(({ player }) => name(player)))];
    return first ? [t.pickedFor[by](name(first.player), first.kept[round - 1] ?? "")] : [];
  });
  if (told.length === 0) return null;
  return (
    <div role="status">
      <p class="note small">{told.join(" ")}</p>
    </div>
  );
}
