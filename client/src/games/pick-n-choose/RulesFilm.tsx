import "./film.css";
import { Hourglass, Pointer, Sparkles } from "lucide-preact";
import type { Sector } from "../../generated/wire";
import { Actor } from "../../room/rules/cast";
import { Film, Prop, type Shot } from "../../room/rules/Film";
import { clockFace } from "../../ui/SandTimer";
import { ActivityTag } from "./activities";
import { film as t } from "./text/howToPlay";
import { Wheel } from "./Wheel";

const SNAIL =
  "M44 50a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14 14 0 0 1 28 0a20 20 0 0 1-40 0a22 22 0 0 1 42-9l1 27q9-2 9-20l-3-16l7 14l9-13l-3 17q6 30-16 30H10l22-12";
const ROCKET =
  "M40 70Q30 35 55 10Q72 40 60 72L40 70L27 82L36 54M63 56L72 85L60 72M45 76l2 14l4-9l4 10l1-14";
const SECTORS: Sector[] = ["drawing", "mime", "-100", "hum", "clay", "wire", "-100", "clown"];
const WAYS = [
  ["one-word", 10],
  ["drawing", 30],
  ["hum", 60],
] as const;

const Pad = ({ x, path, done }: { x: number; path: string; done: number }) => (
  <Prop x={x} y={7.2} tilt={-2}>
    <svg class="film-pad" viewBox="0 0 100 100" aria-hidden="true">
      <path d={path} pathLength={100} style={{ strokeDashoffset: 100 - 100 * Math.min(1, done) }} />
    </svg>
  </Prop>
);

const Clock = ({ x, left }: { x: number; left: number }) => (
  <Prop x={x} y={1.6} class="film-bubble" tilt={left > 0 ? 0 : -8}>
    <Hourglass /> {clockFace(Math.max(0, Math.ceil(left)))}
  </Prop>
);

const deal = (s: number) => (
  <>
    <Actor x={3.4} y={s < 2.2 ? 6 : 4} size={2.6} team={0} mood={s < 2.2 ? "calm" : "shocked"} />
    {[0, 1, 2, 3, 4].map((card) =>
      card === 0 && s >= 2 ? (
        <Prop key={card} x={12.5} y={3.6} size={2} tilt={-4}>
          <div key="up" class="film-card up">
            {t.word}
          </div>
        </Prop>
      ) : (
        <Prop
          key={card}
          x={s > 0.2 * card ? 7.4 + 2.6 * card : 23}
          y={s < 2 ? 6 : 9.2}
          tilt={4 * card - 8}
          class="film-card"
        >
          <Sparkles />
        </Prop>
      ),
    )}
  </>
);

function choose(s: number) {
  const over = s < 1.4 ? 0 : s < 2.6 ? 2 : 1;
  return (
    <>
      <Prop x={3.8} y={3} size={1.4} tilt={-4} class="film-card up">
        {t.word}
      </Prop>
      <Actor
        x={3.8}
        y={8}
        size={2.6}
        team={0}
        mood={(["calm", "glad", "unsure"] as const)[over] ?? "calm"}
      />
      {WAYS.map(
        ([activity, worth], way) =>
          s >= 0.2 * way && (
            <Prop key={activity} x={way === over ? 12.4 : 13.2} y={2.5 + 3.3 * way} size={1.2}>
              <ActivityTag activity={activity} worth={worth} />
            </Prop>
          ),
      )}
      <Prop x={16.6} y={4 + 3.3 * over} size={1.9} tilt={-25} class="film-hand">
        <Pointer />
      </Prop>
    </>
  );
}

function guess(s: number) {
  const got = s >= 2.6;
  return (
    <>
      <Pad x={5} path={SNAIL} done={s / 2.4} />
      <Clock x={5} left={42 - Math.min(s, 2.6)} />
      <Actor x={11.8} y={3.6} team={0} mood={got ? "glad" : "unsure"} />
      <Actor x={11.8} y={9} team={0} mood={got ? "glad" : "calm"} />
      {s >= 1 && (
        <Prop x={16.4} y={2} class="film-bubble">
          {got ? <s>{t.wrong}</s> : t.wrong}
        </Prop>
      )}
      {got && (
        <Prop x={16.4} y={7.2} size={1.3} tilt={-5} class="film-bubble">
          {t.right}
        </Prop>
      )}
      {s >= 3 && (
        <Prop x={16.8} y={10} size={1.4} tilt={6} class="film-points">
          +30
        </Prop>
      )}
    </>
  );
}

function steal(s: number) {
  const taken = s >= 2.6;
  return (
    <>
      <Pad x={10} path={ROCKET} done={1} />
      <Clock x={10} left={1.2 - s} />
      <Actor x={3} y={7} team={0} mood={s >= 2 ? "shocked" : "unsure"} />
      <Prop x={3.2} y={3.6} class="film-bubble">
        {s >= 1.2 ? <s>{t.missed}</s> : t.missed}
      </Prop>
      <Actor x={s >= 1.2 ? 17 : 23} y={7} team={1} mood={taken ? "glad" : "calm"} />
      {s >= 2 && (
        <Prop x={16.4} y={3.4} size={1.2} tilt={5} class="film-bubble from-right">
          {t.stolen}
        </Prop>
      )}
      <Prop x={taken ? 17 : 3} y={10.4} size={1.3} tilt={taken ? 366 : 0} class="film-points">
        {taken ? "+40" : "40"}
      </Prop>
    </>
  );
}

const wheel = (s: number) => (
  <>
    <Prop x={12.6} y={6} class="film-wheel">
      <Wheel sectors={SECTORS} stop={s > 0 ? 3 : null} />
    </Prop>
    <Actor x={3.6} y={7.6} size={2.6} team={0} mood={s >= 3.2 ? "glad" : "unsure"} />
    {s >= 3.2 && (
      <Prop x={3.8} y={2.8} size={1.8} tilt={-8} class="film-points">
        ×2
      </Prop>
    )}
  </>
);

const SHOTS: Shot[] = [
  { caption: t.deal, at: deal },
  { caption: t.choose, at: choose },
  { caption: t.guess, at: guess },
  { caption: t.steal, at: steal },
  { caption: t.wheel, at: wheel },
];

export const RulesFilm = ({ onEnd }: { onEnd?(): void }) => <Film shots={SHOTS} onEnd={onEnd} />;
