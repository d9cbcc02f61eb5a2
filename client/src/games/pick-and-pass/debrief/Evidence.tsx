import { PlayingCard } from "../PlayingCard";
import { questions as t } from "../text/debrief";
import { nameAt, type Story } from "./story";

export const QUESTIONS = ["strategy", "denial", "change"] as const;

interface Props {
  story: Story;
  seat: number;
  question: (typeof QUESTIONS)[number];
}

/** A player's picks in order, with those that bear on the question marked, and what they show. */
export function Evidence({ story, seat, question }: Props) {
  const player = story.seats[seat];
  if (!player) return null;
  const name = nameAt(story, seat);
  const { strategy, denial, change } = player;

  function denying(): string {
    const { blocks, gift_rounds } = denial;
    const [telling] = [...blocks].sort(
      (a, b) => Number(b.sacrifice) - Number(a.sacrifice) || b.points - a.points,
    );
    if (!telling) return `${t.noBlocks(name)} ${t.gifts(gift_rounds)}`;
    const rounds = blocks.map(({ round }) => round);
    const cost = t.block(telling, nameAt(story, telling.neighbour));
    const price = telling.sacrifice ? t.sacrifice(name, telling) : t.handy(name);
    return `${t.blocks(name, rounds)} ${cost}${price} ${t.gifts(gift_rounds)}`;
  }

  const { words, marked } = {
    strategy: { words: t.strategy(name, strategy), marked: [] as number[] },
    denial: { words: denying(), marked: denial.blocks.map(({ round }) => round) },
    change: change
      ? { words: t.change(name, change), marked: [change.round] }
      : { words: t.noChange(name), marked: [] },
  }[question];
  return (
    <>
      <ol class="captioned" style={{ "--cards": strategy.served.length }}>
        {strategy.served.map((served, place) => (
          <li key={place} class={marked.includes(place + 1) ? "marked" : ""}>
            <PlayingCard card={player.kept[place] ?? null} small />
            <small>{question === "strategy" ? t.served[served] : t.round(place + 1)}</small>
          </li>
        ))}
      </ol>
      <p class="evidence">{words}</p>
    </>
  );
}
