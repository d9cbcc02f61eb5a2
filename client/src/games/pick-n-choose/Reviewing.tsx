import "./review.css";
import { ArrowRight, LoaderPinwheel } from "lucide-preact";
import type { ReviewingView } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { signed } from "../../ui/cheer";
import { Screen } from "../../ui/Screen";
import { Latecomers } from "./Appointing";
import { tint } from "./activities";
import { correctCard } from "./Correcting";
import { Flag } from "./Flag";
import { ReviewCard } from "./ReviewCard";
import { Scoreboard } from "./Scoreboard";
import { show } from "./show";
import { otherSide, useTable } from "./table";
import { party, reviewing as t } from "./text/party";
import { VoteButton } from "./Vote";

export function Reviewing({ phase }: { phase: ReviewingView }) {
  const { game, name, sideName, room, holds, offers, play, tv } = useTable();
  const line = game.pad.at(-1);
  const [moveOn] = offers("move-on");
  const next = otherSide(game);
  const Replay = tv && show.loaded.value?.Replay;
  const dock = moveOn && (
    <Button
      kind={holds(game.sides[next]?.players) ? "primary" : undefined}
      icon={ArrowRight}
      onClick={() => play(moveOn)}
    >
      {t.next[phase.next]}
    </Button>
  );
  const who = game.sides.length === 1 ? name(game.host) : sideName(game.side);
  const title = t.title(who, signed(line?.points[game.side] ?? 0));
  const flagged = game.slots.findIndex(({ flag, result }) => flag && result === "guessed");
  const maySettle = offers("correct-card", flagged).some(({ result }) => result === "missed");
  const usual = moveOn || game.sides.length === 1 ? t.yours : t.hint(sideName(next));
  return (
    <Screen
      class="party between"
      top={<Scoreboard />}
      title={line?.guessed === 5 ? `${t.clean} ${title}` : title}
      hint={flagged < 0 ? usual : maySettle ? t.unsettled : t.unsettledTheirs}
      dock={dock}
    >
      <ol class="review" aria-label={party.cards}>
        {game.slots.map((slot, card) => (
          <li key={card} style={{ ...tint(slot.activity), "--place": card }}>
            <ReviewCard
              slot={slot}
              stealer={next}
              onCorrect={
                offers("correct-card", card).length > 0
                  ? () => correctCard(game.turn, card, slot)
                  : undefined
              }
            >
              {Replay && slot.material && (
                <span class="review-art">
                  <Replay
                    surface={`${room.match?.number}-${game.turn}-${card}`}
                    material={slot.material}
                    within={0}
                  />
                </span>
              )}
            </ReviewCard>
            <VoteButton card={card} small />
            <Flag card={card} />
          </li>
        ))}
      </ol>
      {line?.wheel === "-100" && (
        <p class="centre display review-wheel">
          <LoaderPinwheel /> {t.wheel}: {signed(-100)}
        </p>
      )}
      <div class="stack" role="log">
        {phase.corrections.slice(tv ? -2 : 0).map(({ by, card, result, points }, place) => (
          <p key={place} class="note small">
            {t.correction(
              by === null ? t.theOwner : name(by),
              game.slots[card]?.word ?? "",
              party.results[result],
              points,
            )}
          </p>
        ))}
      </div>
      <Latecomers />
    </Screen>
  );
}
