import "./debrief.css";
import { ChevronLeft, ChevronRight, Lightbulb, Pause, Play, RotateCcw } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../../connection/api";
import { RecordButton } from "../../../room/AfterGame";
import { usePlace } from "../../../room/place";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/fields";
import { debrief as t } from "../text/debrief";
import { phoneSteps, tvSteps } from "./steps";
import { passing, type Story, useStory } from "./story";

interface Props {
  game: number;
  table: number;
  numbered?: boolean;
}

export function Debrief(where: Props) {
  const story = useStory(`${usePlace().path}/games/${where.game}/tables/${where.table}/debrief`);
  if (story !== null && !(story instanceof Refused)) return <Steps story={story} where={where} />;
  const queued = story && passing(story) && story.reason.code !== "unreachable";
  return (
    <div class="debrief">
      <div class="stack centre middle">
        <Lightbulb class="emblem" />
        <p class="display" role="status">
          {story === null ? t.working : queued ? t.busy : story.message}
        </p>
      </div>
    </div>
  );
}

function Steps({ story, where }: { story: Story; where: Props }) {
  const { seats, tv } = usePlace();
  const own = story.seats.findIndex(({ player }) => seats.includes(player));
  const [seat, setSeat] = useState(own < 0 ? (story.winners[0] ?? 0) : own);
  const [place, setPlace] = useState(0);
  const [playing, setPlaying] = useState(tv);
  const page = useRef<HTMLElement>(null);
  const steps = tv ? tvSteps(story) : phoneSteps(story, seat);
  const step = steps[place];
  const last = place === steps.length - 1;
  const turn = (by: number) => setPlace((now) => (now + by + steps.length) % steps.length);

  useEffect(() => page.current?.focus(), []);
  useEffect(() => {
    page.current?.scrollTo(0, 0);
    page.current?.closest("dialog")?.scrollTo(0, 0);
  }, [place]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(turn, (step?.seconds ?? 0) * 1000, 1);
    return () => clearTimeout(timer);
  }, [playing, place]);
  useEffect(() => {
    const steer = (event: KeyboardEvent) => {
      const { key, target } = event;
      if (target instanceof HTMLInputElement || event.altKey || event.metaKey) return;
      // A remote needs the arrows to get from one button to the next.
      if (tv && target instanceof HTMLButtonElement) return;
      if (key === "ArrowRight") turn(1);
      else if (key === "ArrowLeft") turn(-1);
      else if (key === " " && tv) setPlaying((on) => !on);
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", steer);
    return () => document.removeEventListener("keydown", steer);
  }, []);

  if (!step) return null;
  return (
    <div class="debrief">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section ref={page} class="debrief-page" tabIndex={0} aria-label={step.title}>
        <h3 aria-live="polite">{step.title}</h3>
        {step.personal && (
          <Choice
            label={t.whose}
            value={seat}
            options={story.names.map((label, value) => ({ value, label }))}
            onChange={setSeat}
          />
        )}
        <div key={place} class="debrief-step">
          {step.body}
        </div>
        {step.key && <p class="muted debrief-key">{step.key}</p>}
        {last && !tv && <RecordButton {...where} />}
      </section>
      <div class="debrief-controls row">
        {playing && (
          <i key={place} class="debrief-clock" style={{ animationDuration: `${step.seconds}s` }} />
        )}
        <Button icon={ChevronLeft} label={t.back} disabled={place === 0} onClick={() => turn(-1)} />
        <span class="display muted">{t.step(place + 1, steps.length)}</span>
        {tv && (
          <>
            <span class="grow muted centre">{t.keys}</span>
            <RecordButton {...where} />
            <Button icon={playing ? Pause : Play} onClick={() => setPlaying(!playing)}>
              {playing ? t.pause : t.play}
            </Button>
          </>
        )}
        <Button
          grow={!tv}
          kind={tv ? undefined : "primary"}
          icon={last ? RotateCcw : ChevronRight}
          onClick={() => turn(1)}
        >
          {last ? t.again : t.next}
        </Button>
      </div>
    </div>
  );
}
