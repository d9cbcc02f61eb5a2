import {
  Check,
  Equal,
  Gift,
  Lightbulb,
  Minus,
  Shield,
  ThumbsUp,
  TrendingDown,
  TrendingUp,
} from "lucide-preact";
import type { DebriefRound } from "../../../generated/wire";
import { CardRow, PlayingCard } from "../PlayingCard";
import { percent, picks as t } from "../text/debrief";
import { nameAt, type Story } from "./story";

const VERDICTS = { better: Lightbulb, "too-close": Equal, worse: ThumbsUp };
const KINDS = { gift: Gift, block: Shield, neither: Minus };

interface Props {
  round: DebriefRound;
  seat: number;
}

export function Pick({ story, round, seat }: Props & { story: Story }) {
  const pick = round.picks[seat];
  if (!pick) return null;
  const [name, had] = [nameAt(story, seat), round.kept[seat] ?? []];
  const { before, after, passed } = pick;
  const Moved =
    percent(after) === percent(before) ? Equal : after > before ? TrendingUp : TrendingDown;
  const [Verdict, Kind] = [VERDICTS[pick.alternative.verdict], KINDS[passed.kind]];
  return (
    <div class="panel debrief-row">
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
          <Moved />
          <span>{t.moved(pick)}</span>
        </li>
        <li>
          <Verdict />
          <span>{t.alternative(pick)}</span>
        </li>
        <li>
          <Kind />
          <span>
            <b class={`pass-kind ${passed.kind}`}>{t.kinds[passed.kind]}</b>{" "}
            {t.passed(passed, nameAt(story, passed.neighbour))}
          </span>
        </li>
        {pick.knew_hands && !story.rounds[round.round - 2]?.picks[seat]?.knew_hands && (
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
