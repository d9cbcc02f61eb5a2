import type { PerformingView } from "../../generated/wire";
import { Cover } from "../../room/Cover";
import { Face } from "../../room/Face";
import { lengthOf, Screen } from "../../ui/Screen";
import { Latecomers } from "./Appointing";
import { ActivityTag, Etiquette } from "./activities";
import { Cards } from "./Cards";
import { Flag } from "./Flag";
import { GestureBubble, GuessEntry, Guesses } from "./Guessing";
import { Stuck } from "./partner/Notes";
import { Scoreboard } from "./Scoreboard";
import { Stage } from "./Stage";
import { NoteEntry } from "./StealNotes";
import { otherSide, useTable } from "./table";
import { activities, performing as t } from "./text/party";
import { show } from "./text/show";

/** Every phone's screen but the Host's, while the sand runs. */
export function Watching({ phase }: { phase: PerformingView }) {
  const { game, name, sideName, holds, you } = useTable();
  if (game.host !== null && holds([game.host])) return <Cover player={game.host} />;
  const host = name(game.host);
  const face = game.host !== null && <Face id={game.host} />;
  const guessing = holds(game.guessers);
  const card = phase.face_up;
  const slot = game.slots[card ?? -1];
  // The box stays between cards, or a phone's keyboard would shut after every right answer.
  const rivals = game.sides.length > 1 ? game.sides[otherSide(game)]?.players : [];
  const noting = you.seats.length > 0 && you.seats.every((seat) => rivals?.includes(seat));
  const dock = noting ? (
    <NoteEntry faceUp={card} />
  ) : (
    guessing && game.style.typing && <GuessEntry />
  );
  const kind = dock ? "party guessing" : "party";
  if (card === null || !slot?.activity) {
    return (
      <Screen
        class={kind}
        top={<Scoreboard />}
        face={face}
        title={card === null ? t.hostTaking(host) : t.hostChoosing(host)}
        hint={guessing ? t.youGetReady : t.getReady(game.guessers.map(name))}
        dock={dock}
      >
        <Cards large faceUp={card} />
        <Latecomers />
      </Screen>
    );
  }
  const rival = !guessing && holds(game.sides[otherSide(game)]?.players);
  const guessers =
    game.guessers.length > 3 ? sideName(game.side) : game.guessers.map(name).join(", ");
  const title = activities[slot.activity].doing(host);
  const hint = guessing
    ? dock
      ? t.type
      : t.shout
    : noting
      ? show.noteHint
      : rival
        ? t.keepQuiet
        : t.othersGuess(guessers);
  return (
    <Screen
      class={`${kind} performing`}
      top={<Scoreboard />}
      untitled
      title={title}
      hint={hint}
      dock={dock}
    >
      <div class="billing">
        <div class="billing-head">
          <p class={`display ${lengthOf(title)}`}>
            {face}
            {title}
          </p>
          <ActivityTag activity={slot.activity} worth={slot.worth} />
        </div>
        <p class="billing-hint">{hint}</p>
        <Etiquette activity={slot.activity} typed={game.style.typing} onlooker />
      </div>
      <Stage key={card} card={card} slot={slot}>
        <GestureBubble phase={phase} />
        <Stuck slot={slot} />
      </Stage>
      <div class="row heard">
        <Guesses slot={slot} />
        <Flag card={card} />
      </div>
    </Screen>
  );
}
