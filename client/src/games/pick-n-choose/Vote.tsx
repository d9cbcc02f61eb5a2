import { Heart } from "lucide-preact";
import { Button } from "../../ui/Button";
import { sound } from "../../ui/sound";
import { useTable } from "./table";
import { show as t } from "./text/show";

/** Gives this card the player's one vote of the turn. A `small` one also shows the count. */
export function VoteButton({ card, small }: { card: number; small?: boolean }) {
  const { game, offers, play, holds, tv } = useTable();
  const { votes = [], word } = game.slots[card] ?? {};
  const [vote] = offers("vote-for-piece", card);
  const mine = !vote && holds(votes);
  const heart = <Heart fill={mine || !vote ? "currentColor" : "none"} />;
  if (tv || (!vote && !mine)) {
    if (!small || votes.length === 0) return null;
    return (
      <p class="votes display">
        {heart} <span aria-hidden="true">{votes.length}</span>
        <span class="unseen">{t.votes(votes.length)}</span>
      </p>
    );
  }
  return (
    <Button
      kind={small ? undefined : "primary"}
      grow={!small}
      pressed={mine}
      onClick={() => vote && play(vote).then(() => sound("join"))}
    >
      {heart}
      {small && <span class="unseen">{t.voteFor(word ?? "")} </span>}
      {small ? votes.length || "" : mine ? t.voted : t.vote}
    </Button>
  );
}
