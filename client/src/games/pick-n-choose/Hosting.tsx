import { Check, Eye, RefreshCw, SkipForward } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Activity, FaceView, PerformingView, SlotView } from "../../generated/wire";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/hooks";
import { Screen } from "../../ui/Screen";
import { sound } from "../../ui/sound";
import { ActivityIcon, ActivityTag, Etiquette, rulesOf, tint } from "./activities";
import { Cards } from "./Cards";
import { FlagMark, useFlagNews } from "./Flag";
import { ClueEntry, Gestures, HostsGuesses } from "./Guessing";
import { OutOfIdeas, useUnfollowed } from "./partner/Notes";
import { Scoreboard } from "./Scoreboard";
import { Stage } from "./Stage";
import { useTable } from "./table";
import { activities, performing as t } from "./text/party";

/** The Host's screen while the sand runs. */
export function Hosting({ phase }: { phase: PerformingView }) {
  const { game } = useTable();
  useFlagNews(phase.face_up);
  const last = useRef(-1);
  useChange(phase.face_up, (card) => card !== null && sound("flip"));
  const { face_up: card, face } = phase;
  const slot = game.slots[card ?? -1];
  if (card === null || !face || !slot) return <TakeCard after={last.current} />;
  last.current = card;
  if (!slot.activity) return <Choose face={face} />;
  return <Perform key={card} card={card} slot={slot} activity={slot.activity} face={face} />;
}

function TakeCard({ after }: { after: number }) {
  const { offers, play } = useTable();
  const looks = offers("look-at-card");
  const next = looks.find(({ card }) => card > after) ?? looks[0];
  const dock = next && (
    <Button key="next" kind="primary" icon={RefreshCw} onClick={() => play(next)}>
      {after < 0 && looks.length === 5 ? t.firstCard : t.nextCard}
    </Button>
  );
  return (
    <Screen class="party" top={<Scoreboard />} title={t.takeCard} hint={t.takeHint} dock={dock}>
      <Cards large faceUp={null} />
    </Screen>
  );
}

function Choose({ face }: { face: FaceView }) {
  const { offers, play } = useTable();
  const { cannot, reasons } = useUnfollowed();
  const dock = <Pass />;
  return (
    <Screen class="party" top={<Scoreboard />} untitled title={t.chooseHow} dock={dock}>
      <div class="word-card">
        <Word face={face} />
        <p class="centre small">
          <b>{t.chooseHow}</b> {reasons || t.chooseHint}
        </p>
        <div class="prices">
          {offers("announce").map((move) => {
            const { activity } = move;
            const points = face.points[activity] ?? 0;
            return (
              <button
                key={activity}
                type="button"
                style={tint(activity)}
                disabled={activity in cannot}
                aria-label={t.option(activities[activity].name, points)}
                onClick={() => play(move)}
              >
                <span>{activities[activity].name}</span> <ActivityIcon activity={activity} />{" "}
                <b>{points}</b>
              </button>
            );
          })}
        </div>
      </div>
    </Screen>
  );
}

interface PerformProps {
  card: number;
  slot: SlotView;
  activity: Activity;
  face: FaceView;
}

function Perform({ card, slot, activity, face }: PerformProps) {
  const { game, offers, play } = useTable();
  const [guessed] = offers("mark-guessed");
  const [second] = offers("add-second-word");
  const rules = rulesOf(activity, game.style.typing);
  const dock = (
    <div class="row host-buttons">
      <Pass />
      <Gestures />
      {guessed && (
        <Button grow kind="go" icon={Check} onClick={() => play(guessed)}>
          {t.gotIt}
        </Button>
      )}
    </div>
  );
  return (
    <Screen
      class="party performing"
      top={<Scoreboard />}
      untitled
      title={activities[activity].name}
      hint={`${rules.do} ${rules.dont}`}
      dock={dock}
    >
      <div class="word-card brief">
        <Word face={face} />
        <ActivityTag activity={activity} worth={slot.worth} />
      </div>
      <Etiquette activity={activity} typed={game.style.typing} />
      <Stage card={card} slot={slot}>
        <FlagMark slot={slot} />
        <OutOfIdeas slot={slot} />
      </Stage>
      <ClueEntry />
      {second && (
        <Button onClick={() => play(second)}>{t.secondWord(face.points["two-words"] ?? 0)}</Button>
      )}
      <HostsGuesses slot={slot} />
    </Screen>
  );
}

function Pass() {
  const { offers, play } = useTable();
  const [move] = offers("pass-card");
  if (!move) return null;
  return (
    <Button icon={SkipForward} onClick={() => play(move).then((done) => done && sound("pass"))}>
      {t.pass}
    </Button>
  );
}

/** On a shared device others watch the screen, so the word shows only while it is held down. */
function Word({ face }: { face: FaceView }) {
  const { you } = useTable();
  const [held, setHeld] = useState(false);
  const word = (
    <span class="word" aria-live="polite">
      <bdi class={`display ${face.word.length > 18 ? "long" : ""}`}>{face.word}</bdi>
      {face.accept.length > 0 && <small>{t.alsoRight(face.accept)}</small>}
      {face.forbidden.length > 0 && <small>{t.forbidden(face.forbidden)}</small>}
    </span>
  );
  if (you.seats.length === 1) return word;
  const release = () => setHeld(false);
  return (
    <button
      type="button"
      class="peek"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setHeld(true);
      }}
      onKeyDown={({ key }) => setHeld(key === " " || key === "Enter")}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {held && word}
      <span class="display">
        <Eye /> {t.peek}
      </span>
    </button>
  );
}
