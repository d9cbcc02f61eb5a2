import {
  Bot,
  Check,
  Equal,
  Gift,
  Lightbulb,
  MoveRight,
  Shield,
  ThumbsUp,
  Timer,
} from "lucide-preact";
import type { DebriefMoment, DebriefRound } from "../../../generated/wire";
import { percent } from "../../../language/format";
import { CardRow, PlayingCard } from "../PlayingCard";
import { moments, picks as t } from "../text/debrief";
import { aboutChoice, aboutPass } from "./sentences";
import { nameAt, type Story } from "./story";

const VERDICTS = { better: Lightbulb, "too-close": Equal, worse: ThumbsUp };
const KINDS = { gift: Gift, block: Shield, neither: MoveRight };
const PICKERS = { clock: Timer, "stand-in": Bot };

interface Props {
  round: DebriefRound;
  seat: number;
}

/** A pick under a headline that says why it mattered. */
export function Moment({ story, moment }: { story: Story; moment: DebriefMoment }) {
  const round = story.rounds[moment.round - 1];
  const headline = moments.kinds[moment.kind](moment.round);
  return round ? <Pick story={story} round={round} seat={moment.seat} headline={headline} /> : null;
}

export function Pick({
  story,
  round,
  seat,
  headline,
}: Props & { story: Story; headline?: string }) {
  const pick = round.picks[seat];
  const player = story.seats[seat];
  const outcome = player?.account.outcomes[round.round - 1];
  if (!pick || !player || !outcome) return null;
  const [name, had] = [nameAt(story, seat), round.kept[seat] ?? []];
  // A pick that was made for the player is neither judged nor called a gift or a block.
  const kind = outcome.by === "player" ? pick.passed.kind : "neither";
  const Verdict =
    outcome.by === "player" ? VERDICTS[pick.alternative.verdict] : PICKERS[outcome.by];
  const Kind = KINDS[kind];
  return (
    <div class={`panel debrief-row ${headline ? "moment" : ""}`}>
      {headline && <p class="headline display">{headline}</p>}
      <div class="picker">
        <h4>
          <bdi>{name}</bdi>
        </h4>
        {had.length > 0 && (
          <p class="had">
            <span class="muted">{t.had}</span>
            <CardRow cards={had} />
          </p>
        )}
      </div>
      <OpenHand round={round} seat={seat} />
      <ul class="findings">
        <li>
          <Verdict />
          <span>{aboutChoice(pick, outcome, name, player.tally.points).join(" ")}</span>
        </li>
        <li>
          <Kind />
          <span>
            {kind !== "neither" && <b class={`pass-kind ${kind}`}>{t.kinds[kind]}</b>}{" "}
            {aboutPass(pick, outcome, nameAt(story, pick.passed.neighbour)).join(" ")}
          </span>
        </li>
        {!headline &&
          pick.knew_hands &&
          !story.rounds[round.round - 2]?.picks[seat]?.knew_hands && (
            <li class="muted aside">{t.knew(name)}</li>
          )}
      </ul>
    </div>
  );
}

export function OpenHand({ round, seat }: Props) {
  const pick = round.picks[seat];
  return (
    <ul class="captioned" style={{ "--cards": pick?.cards.length }}>
      {pick?.cards.map(({ card, chance }) => (
        <li key={card} class={card === pick.card ? "marked" : ""}>
          <PlayingCard card={card} small />
          {percent(chance)}
          {card === pick.card && <Check role="img" aria-hidden={false} aria-label={t.kept} />}
        </li>
      ))}
    </ul>
  );
}
