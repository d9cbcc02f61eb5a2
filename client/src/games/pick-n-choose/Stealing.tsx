import { Check, Lock, Megaphone, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { StealingView } from "../../generated/wire";
import { Face } from "../../room/Face";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/fields";
import { Screen } from "../../ui/Screen";
import { Confirm } from "../../ui/Sheet";
import { ActivityTag } from "./activities";
import { Cards } from "./Cards";
import { Flag } from "./Flag";
import { Scoreboard } from "./Scoreboard";
import { Stage } from "./Stage";
import { NotedAnswers } from "./StealNotes";
import { otherSide, useTable } from "./table";
import { performing, stealing as t } from "./text/party";

/** One card at a time, so that the whole room is talking about the same one. */
export function Stealing({ phase }: { phase: StealingView }) {
  const { game, name, sideName, holds, offers, play, owner, tv } = useTable();
  const [closing, setClosing] = useState(false);
  const steals = game.slots.flatMap((slot, card) => (slot.steal ? [{ slot, card }] : []));
  const current = steals.find(({ slot }) => slot.steal !== "settled");
  if (!current) return null;
  const { slot, card } = current;
  const stealers = game.sides[otherSide(game)]?.players.filter((id) => id !== game.partner);
  const deserted = stealers?.length === 0;
  const [close] = offers("close-steals");
  const hint =
    slot.steal === "open"
      ? deserted
        ? t.deserted
        : holds(stealers)
          ? t.yours
          : t.theirs
      : holds(phase.judges)
        ? t.judge
        : t.judging(name(phase.judges[0] ?? game.host));
  const title = (game.house.turn_time === null ? t.untimedTitle : t.title)(
    sideName(otherSide(game)),
  );
  const guesses = [...new Set(slot.guesses.map((guess) => guess.text))].slice(-8);
  return (
    <Screen
      class="party performing stealing"
      top={<Scoreboard />}
      untitled
      title={title}
      hint={hint}
      dock={
        slot.steal === "open" ? (
          <Answer key={card} card={card} />
        ) : (
          <Judge key={card} card={card} judges={phase.judges} />
        )
      }
    >
      <div class="billing">
        {tv && slot.word === null && (
          <p class="plotting">
            {stealers?.slice(0, 5).map((player) => (
              <Face key={player} id={player} />
            ))}
          </p>
        )}
        <div class="billing-head">
          <p class="display">{title}</p>
        </div>
        <p class="billing-hint">{hint}</p>
        <p class="row centre">
          {t.which(steals.indexOf(current) + 1, steals.length)}
          {slot.activity && <ActivityTag activity={slot.activity} worth={slot.worth} />}
        </p>
        {slot.word !== null && (
          <div class="word-card" role="status">
            <span class="word">
              <bdi class="display">{slot.word}</bdi>
              {slot.steal_answer !== null && <span>{t.answered(slot.steal_answer)}</span>}
            </span>
          </div>
        )}
        {guesses.length > 0 && <p class="muted centre small tried">{t.wrongGuesses(guesses)}</p>}
        {tv && <Cards faceUp={card} />}
      </div>
      <Stage key={card} card={card} slot={slot} />
      {stealers?.some((player) => !holds([player])) && <Conference phase={phase} />}
      {slot.flag && <Flag card={card} />}
      {close && (owner || deserted) && (
        <Button kind={deserted ? "primary" : "quiet"} onClick={() => setClosing(true)}>
          {t.close}
        </Button>
      )}
      {close && closing && (
        <Confirm
          question={t.closeQuestion}
          action={t.close}
          onConfirm={() => play(close)}
          onClose={() => setClosing(false)}
        />
      )}
    </Screen>
  );
}

function Answer({ card }: { card: number }) {
  const { offers, play } = useTable();
  const answers = offers("answer-steal", card);
  const typed = answers.find((move) => move.text === "");
  const spoken = answers.find((move) => move.text === null);
  const [decline] = offers("decline-steal", card);
  if (!spoken || !decline) return null;
  const written = answers.length > 1;
  return (
    <>
      <NotedAnswers card={card} />
      {typed && (
        <Entry label={t.answer} action={t.commit} onEnter={(text) => play({ ...typed, text })} />
      )}
      <div class="row">
        <Button grow={written} onClick={() => play(decline)}>
          {t.decline}
        </Button>
        <Button
          grow
          kind={written ? undefined : "primary"}
          icon={written ? Megaphone : undefined}
          onClick={() => play(spoken)}
        >
          {written ? t.saidInstead : t.said}
        </Button>
      </div>
    </>
  );
}

function Judge({ card, judges }: { card: number; judges: number[] }) {
  const { holds, offers, play } = useTable();
  const hosting = holds(judges);
  return (
    <div class="row">
      {offers("judge-steal", card).map((move) => (
        <Button
          key={move.right}
          grow
          // The owner may judge too, for a Host whose phone has gone, but is not invited to.
          kind={!hosting ? "quiet" : move.right ? "go" : "primary"}
          icon={move.right ? Check : X}
          onClick={() => play(move)}
        >
          {move.right ? t.right : t.wrong}
        </Button>
      ))}
    </div>
  );
}

function Conference({ phase }: { phase: StealingView }) {
  const { name, offers, play } = useTable();
  const [confer] = offers("confer");
  if (!confer) return null;
  return (
    <section class="conference panel stack" aria-label={t.conference}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div role="log" tabIndex={0}>
        {phase.conference.length === 0 && (
          <p class="muted small">
            <Lock /> {t.conference}
          </p>
        )}
        <div>
          {phase.conference.slice(-6).map(({ player, text }, place) => (
            <p key={`${place}-${text}`}>
              <b>{name(player)}</b> <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Entry
        label={t.whisper}
        action={performing.send}
        onEnter={(text) => play({ ...confer, text })}
      />
    </section>
  );
}
