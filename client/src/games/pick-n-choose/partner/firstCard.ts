import { send } from "../../../connection/room";
import type { PartyView } from "../../../generated/wire";
import { useView } from "../../../room/view";
import { useChange } from "../../../ui/hooks";

/** Alone, there is nobody to hide the card from, so turning the timer turns it up. */
export function useFirstCard(game: PartyView) {
  const { move } = useView();
  useChange(game.phase.type, () => {
    const look = game.offers.find(({ type }) => type === "look-at-card");
    if (look && game.partner !== null && game.sides.length === 1) send(move(look));
  });
}
