import type { SlotView } from "../../generated/wire";
import { Face } from "../../room/Face";
import { useChange, useMoment } from "../../ui/hooks";
import { announce } from "../../ui/notices";
import { sound } from "../../ui/sound";
import { useTable } from "./table";
import { party, performing as t } from "./text/party";

export const CHEER = 1800;

/** A card's moment, when it is guessed or a steal is settled. A scene may tell it instead. */
export function Reveal({ upstaged }: { upstaged: boolean }) {
  const { game, name, you } = useTable();
  const [shown, show] = useMoment<SlotView>(CHEER);
  const results = game.slots.map((slot) => (slot.word === null ? "" : (slot.result ?? "")));
  useChange(results.join(), (_, before) => {
    const earlier = before.split(",");
    const slot = game.slots.find(
      (slot, card) =>
        results[card] && !earlier[card] && (slot.result === "guessed" || slot.steal !== null),
    );
    if (!slot || upstaged) return;
    show(slot);
    announce(t.scored(slot.word ?? "", slot.points));
    sound(slot.points ? "right" : "pass");
  });
  const { phase } = game;
  // It gives way to the next clue. The Host knows the word, and has the next card to get on with.
  const inTheWay =
    phase.type === "performing"
      ? you.player === game.host || game.slots[phase.face_up ?? -1]?.activity
      : phase.type === "over" || (phase.type === "stealing" && shown?.result === "guessed");
  if (!shown || inTheWay || upstaged) return null;
  return (
    <div key={shown.word} class={`reveal display ${shown.result}`} aria-hidden="true">
      <bdi>{shown.word}</bdi>
      <b>
        {shown.result !== "guessed" && shown.result && party.results[shown.result]}{" "}
        {shown.points > 0 && `+${shown.points}`}
      </b>
      {shown.guessed_by !== null && (
        <small>
          <Face id={shown.guessed_by} /> {t.by(name(shown.guessed_by))}
        </small>
      )}
    </div>
  );
}
