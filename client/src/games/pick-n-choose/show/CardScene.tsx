import { Check, Heart, Sparkles, VenetianMask, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { SlotView } from "../../../generated/wire";
import { Face } from "../../../room/Face";
import { Screen } from "../../../ui/Screen";
import { sound } from "../../../ui/sound";
import { ActivityTag, tint } from "../activities";
import { useTable } from "../table";
import { party, reviewing } from "../text/party";
import { show as t } from "../text/show";
import { VoteButton } from "../Vote";
import { BigCard, Faces, Replay, type Skippable, Spotlight, useAfter } from "./parts";
import { inSeconds } from "./reasons";
import { suspense, TIME_FOR_A_GUESS } from "./scenes";

const MARKS = { guessed: Check, stolen: VenetianMask, missed: X };

export function Opening({ skip }: Skippable) {
  const { game, name } = useTable();
  const clean = game.slots.every((slot) => slot.result === "guessed");
  useEffect(() => sound(clean ? "win" : "start"), []);
  return (
    <Screen
      class="party scene opening"
      title={clean ? reviewing.clean : t.opening(name(game.host))}
      hint={t.openingHint}
      dock={skip}
    >
      <div class="opening-host">
        <Faces players={game.host === null ? [] : [game.host]} />
        <Strip turned={0} />
      </div>
    </Screen>
  );
}

/** The clue again, then the wrong guesses, and only then the word. */
export function CardScene({ card, slot, skip }: Skippable & { card: number; slot: SlotView }) {
  const { game, room, name, sideName } = useTable();
  const wait = suspense(slot);
  const turned = useAfter(wait, () => sound(slot.points ? "right" : "wrong"));
  useEffect(() => sound("flip"), []);
  const { activity, material, result, guessed_by, took } = slot;
  if (!activity) return null;
  const text = slot.question ?? slot.clues.join(" ");
  const spotlight = <Spotlight player={game.host} activity={activity} />;
  const Mark = MARKS[result ?? "missed"];
  const fate =
    result === "stolen"
      ? reviewing.stolenBy(
          slot.answered_by === null ? sideName(game.next_side) : name(slot.answered_by),
        )
      : result !== "guessed"
        ? t.nobody
        : took === null
          ? party.results.guessed
          : guessed_by === null
            ? t.guessedIn(inSeconds(took))
            : t.guessedByIn(name(guessed_by), inSeconds(took));
  return (
    <Screen
      class="party scene card-scene"
      untitled
      title={turned ? (slot.word ?? "") : party.card(card)}
      hint={turned ? fate : undefined}
      top={<Strip turned={turned ? card + 1 : card} up={card} />}
      dock={
        <div class="row">
          {skip}
          <VoteButton card={card} />
        </div>
      }
    >
      <div class="scene-clue" style={tint(activity)}>
        {material ? (
          <Replay
            surface={`${room.match?.number}-${game.turn}-${card}`}
            material={material}
            within={wait - 500}
          >
            {spotlight}
          </Replay>
        ) : text ? (
          <p class={`said display ${slot.question ? "question" : ""}`} dir="auto">
            {text}
          </p>
        ) : (
          spotlight
        )}
        {slot.votes.length > 0 && (
          <p class="scene-votes">
            <Heart fill="currentColor" /> <Faces players={slot.votes} />
          </p>
        )}
      </div>
      <div class="scene-story">
        <p class="scene-credit display">
          {game.host !== null && <Face id={game.host} />} <bdi>{name(game.host)}</bdi>{" "}
          <ActivityTag activity={activity} worth={slot.worth} />
        </p>
        <ul class="wrong-guesses">
          {slot.best_wrong.map(({ number, player, text }, place) => (
            <li key={number} style={{ animationDelay: `${300 + place * TIME_FOR_A_GUESS}ms` }}>
              <Face id={player} />
              <span class="bubble">
                <small>{name(player)}</small>{" "}
                <bdi class={`display ${text.length > 24 ? "long" : ""}`}>{text}</bdi>
              </span>
            </li>
          ))}
        </ul>
        <BigCard word={turned ? slot.word : null} />
        <p class={`fate display ${turned ? result : "waiting"}`}>
          <Mark /> <span>{fate}</span> {slot.points > 0 && <b>+{slot.points}</b>}
        </p>
      </div>
    </Screen>
  );
}

/** The five cards in small, of which the first `turned` show what they earned. */
function Strip({ turned, up }: { turned: number; up?: number }) {
  return (
    <ol class="cards strip" aria-hidden="true">
      {useTable().game.slots.map(({ activity, result, points }, card) => {
        const kind = card < turned ? `turned ${result}` : "back";
        const Mark = card < turned ? MARKS[result ?? "missed"] : Sparkles;
        return (
          <li
            key={`${card}-${kind}`}
            class={`card ${kind} ${card === up ? "up" : ""}`}
            style={{ ...tint(activity), "--place": card }}
          >
            <span class="card-face">
              <Mark />
              {card < turned && points > 0 && <b>{points}</b>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
