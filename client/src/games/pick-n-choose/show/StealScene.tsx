import { VenetianMask, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { SlotView } from "../../../generated/wire";
import { Screen } from "../../../ui/Screen";
import { sound } from "../../../ui/sound";
import { useTable } from "../table";
import { show as t } from "../text/show";
import { BigCard, Faces, type Skippable } from "./parts";

/** The thieves' answer beside a trembling card, which turns over once the outcome is `known`. */
export function StealScene({ slot, known, skip }: Skippable & { slot: SlotView; known: boolean }) {
  const { game, sideName } = useTable();
  const stolen = slot.result === "stolen";
  useEffect(() => sound(!known ? "drumroll" : stolen ? "right" : "wrong"), [known]);
  const side = sideName(game.next_side);
  const Mark = stolen ? VenetianMask : X;
  return (
    <Screen
      class={`party scene steal-scene ${!known ? "drumroll" : stolen ? "stolen" : "missed"}`}
      title={!known ? t.atStake(slot.worth) : stolen ? t.stolen : t.noSteal}
      dock={skip}
    >
      <div class="steal-duel">
        <div class="thieves">
          {slot.steal_answer !== null && (
            <p class="bubble">
              <bdi class="display">{slot.steal_answer}</bdi>
            </p>
          )}
          <Faces players={game.sides[game.next_side]?.players ?? []} />
          <bdi class="display">{side}</bdi>
        </div>
        <div class="scene-story">
          <BigCard word={known ? slot.word : null} />
          <p class={`fate display ${known ? slot.result : "waiting"}`}>
            <Mark /> {stolen ? t.haul(side, slot.points) : t.noHaul}
          </p>
        </div>
      </div>
    </Screen>
  );
}
