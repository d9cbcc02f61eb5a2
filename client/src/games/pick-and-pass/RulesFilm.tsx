import { ArrowRight, Check, Crown } from "lucide-preact";
import { Actor } from "../../room/rules/cast";
import { Film, Prop, type Shot } from "../../room/rules/Film";
import { PlayingCard } from "./PlayingCard";
import { film as t } from "./text/howToPlay";

const HANDS = [
  ["blue-6", "green-1", "red-5"],
  ["green-5", "red-1", "blue-2"],
  ["red-2", "blue-1", "green-6"],
];
const KEPT = ["red-5", "blue-3", "red-2", "green-4", "blue-6", "red-1"];

const seatAt = (seat: number) => 3.6 + 6.4 * (seat % 3);

/** Three players, after so many keeps and so many passes. */
const table = (keeps: number, passes: number, arrows = false) => (
  <>
    {HANDS.map((_, seat) => (
      <Actor
        key={seat}
        x={seatAt(seat)}
        y={2.1}
        size={1.7}
        team={seat}
        mood={keeps > passes ? "glad" : "calm"}
      />
    ))}
    {HANDS.flatMap((hand, seat) =>
      hand.map((card, place) => {
        const round = hand.length - 1 - place;
        const where =
          round < keeps
            ? { x: seatAt(seat + round) + 1.7 * (round - 1), y: 9.9, tilt: 0 }
            : { x: seatAt(seat + passes) + 1.4 * (place - 1), y: 5.8, tilt: 10 * (place - 1) };
        return (
          <Prop key={card} {...where} size={0.85}>
            <PlayingCard card={card} small />
          </Prop>
        );
      }),
    )}
    {arrows &&
      [6.8, 13.2].map((x) => (
        <Prop key={x} x={x} y={2.2} size={0.9} class="film-points">
          <ArrowRight />
        </Prop>
      ))}
  </>
);

/** One player's cards, from which each group is lifted in its turn. */
function score(s: number, groups: string[][], crowned = false) {
  const lifted = groups.filter((_, group) => s >= 0.6 + 0.9 * group);
  const middle = (group: number) => (groups.length === 1 ? 10 : 5 + 10 * group);
  return (
    <>
      {KEPT.map((card, place) => {
        const group = lifted.findIndex((cards) => cards.includes(card));
        const among = lifted[group]?.indexOf(card) ?? 0;
        const where =
          group < 0
            ? { x: 3 + 2.8 * place, y: 9.6 }
            : { x: middle(group) + 2.8 * (among - 1), y: 3.4 };
        return (
          <Prop key={card} {...where}>
            <PlayingCard card={card} small />
          </Prop>
        );
      })}
      {lifted.map(
        (_, group) =>
          s >= 1.2 + 0.9 * group && (
            <Prop key={group} x={middle(group)} y={6} class="film-points">
              <Check />
            </Prop>
          ),
      )}
      {crowned && s >= 2.4 && <Actor x={10} y={9.6} team={0} mood="glad" />}
      {crowned && s >= 2.8 && (
        <Prop x={10} y={7.2} size={1.1} tilt={-10} class="film-points">
          <Crown />
        </Prop>
      )}
    </>
  );
}

const RUNS = [
  ["red-1", "red-2", "blue-3"],
  ["green-4", "red-5", "blue-6"],
];

const SHOTS: Shot[] = [
  { caption: t.keep, at: (s) => table(s < 1.6 ? 0 : 1, 0) },
  { caption: t.pass, at: (s) => table(1, s < 1.4 ? 0 : 1, true) },
  { caption: t.repeat, at: (s) => table(s < 0.6 ? 1 : s < 2.6 ? 2 : 3, s < 1.6 ? 1 : 2, true) },
  { caption: t.colour, at: (s) => score(s, [["red-1", "red-2", "red-5"]]) },
  { caption: t.run, at: (s) => score(s, RUNS, true) },
];

export const RulesFilm = ({ onEnd }: { onEnd?(): void }) => <Film shots={SHOTS} onEnd={onEnd} />;
