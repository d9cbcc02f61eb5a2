import "./turn.css";
import { Megaphone, VenetianMask } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { PerformingView, SlotView } from "../../../generated/wire";
import { list } from "../../../language/format";
import { Face } from "../../../room/Face";
import { useSecondsLeft } from "../../../ui/hooks";
import { lengthOf, Screen } from "../../../ui/Screen";
import { ActivityTag, Etiquette, tint } from "../activities";
import { Cards } from "../Cards";
import { Flag } from "../Flag";
import { GestureBubble, Guesses } from "../Guessing";
import { Stuck } from "../partner/Notes";
import { CHEER } from "../Reveal";
import { Scoreboard } from "../Scoreboard";
import { fillsScreen, Stage } from "../Stage";
import { useTable } from "../table";
import { activities, performing } from "../text/party";
import { show as t } from "../text/show";
import { Faces, Spotlight } from "./parts";

const COUNTDOWN = 10;

/** The Host on the left, the clue in the middle, and those who guess or lie in wait on the right. */
export function TurnOnTv({ phase }: { phase: PerformingView }) {
  const { game, name, sideName } = useTable();
  const card = useCardOnShow(phase.face_up, game.slots);
  const slot = game.slots[card ?? -1];
  const host = name(game.host);
  const activity = slot?.activity ?? null;
  const title = activity
    ? activities[activity].doing(host)
    : (card === null ? performing.hostTaking : performing.hostChoosing)(host);
  const guessers = game.guessers.length > 3 ? sideName(game.side) : list(game.guessers.map(name));
  const hint = activity
    ? performing.othersGuess(guessers)
    : performing.getReady(game.guessers.map(name));
  const rivals = game.sides.length > 1 ? game.sides[game.next_side] : undefined;
  const typedClue = game.style.typing && (activity === "one-word" || activity === "two-words");
  const onScreen = slot && (fillsScreen(game, slot) || slot.question !== null || typedClue);
  return (
    <Screen class="party on-air" top={<Scoreboard />} untitled title={title} hint={hint}>
      <div class="backdrop" style={tint(activity ?? "mime")} />
      <div class="wing">
        {(onScreen || !activity) && <Faces players={game.host === null ? [] : [game.host]} />}
        <p class={`display wing-title ${lengthOf(title)}`}>{title}</p>
        {slot && activity && card !== null && (
          <>
            <ActivityTag key={card} activity={activity} worth={slot.worth} />
            <Flag card={card} />
            <Etiquette activity={activity} typed={game.style.typing} onlooker />
            <Cards faceUp={card} />
          </>
        )}
      </div>
      {!slot || !activity || card === null ? (
        <Cards large faceUp={card} />
      ) : onScreen ? (
        <Stage key={card} card={card} slot={slot}>
          <GestureBubble phase={phase} />
          <Stuck slot={slot} />
        </Stage>
      ) : (
        <div key={card} class="stage">
          <Spotlight player={game.host} activity={activity} />
          <GestureBubble phase={phase} />
        </div>
      )}
      <div class={`wing team-${game.sides[game.side]?.team}`}>
        <div class="guessers">
          <Faces players={game.guessers} />
          <p class="display">{hint}</p>
        </div>
        {slot && activity && game.style.typing && <Guesses slot={slot} />}
        {activity && !game.style.typing && (
          <p class="shout display">
            <Megaphone /> {performing.shout}
          </p>
        )}
        {rivals && rivals.players.length > 0 && (
          <p class="lurkers">
            {rivals.players.slice(0, 5).map((player) => (
              <Face key={player} id={player} />
            ))}
            <span>
              <VenetianMask /> {t.lurking(sideName(game.next_side))}
            </span>
          </p>
        )}
      </div>
      {phase.ends !== null && <Fuse began={phase.began} ends={phase.ends} />}
    </Screen>
  );
}

/** A piece that has just been guessed stays up beside its word, unless the next clue has begun. */
function useCardOnShow(faceUp: number | null, slots: SlotView[]) {
  const performed = slots[faceUp ?? -1]?.activity ? faceUp : null;
  const [last, setLast] = useState(performed);
  useEffect(() => {
    if (performed !== null) return setLast(performed);
    const timer = setTimeout(() => setLast(null), CHEER);
    return () => clearTimeout(timer);
  }, [performed]);
  const slot = slots[last ?? -1];
  return performed === null && slot?.material && slot.result === "guessed" ? last : faceUp;
}

/** The time again, as wide as the screen, with its last seconds counted out. */
function Fuse({ began, ends }: { began: number; ends: number }) {
  const seconds = useSecondsLeft(ends);
  const left = Math.min(1, (1000 * seconds) / (ends - began));
  return (
    <div class={`fuse ${seconds <= COUNTDOWN ? "short" : ""}`} aria-hidden="true">
      <i style={{ transform: `scaleX(${left})` }} />
      {seconds > 0 && seconds <= COUNTDOWN && (
        <b key={seconds} class="display">
          {seconds}
        </b>
      )}
    </div>
  );
}
