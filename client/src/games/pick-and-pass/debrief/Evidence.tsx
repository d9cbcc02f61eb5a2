import { PlayingCard } from "../PlayingCard";
import { questions as t } from "../text/debrief";
import { ANSWERS } from "./sentences";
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
  const { sentences, marked } = ANSWERS[question](player, nameAt(story, seat));
  const { outcomes } = player.account;
  return (
    <>
      <ol class="captioned" style={{ "--cards": outcomes.length }}>
        {outcomes.map(({ round, by }) => (
          <li key={round} class={marked.includes(round) ? "marked" : ""}>
            <PlayingCard card={player.kept[round - 1] ?? null} small />
            <small>{by === "player" ? t.round(round) : t.by[by]}</small>
          </li>
        ))}
      </ol>
      <p class="evidence">{sentences.join(" ")}</p>
    </>
  );
}
