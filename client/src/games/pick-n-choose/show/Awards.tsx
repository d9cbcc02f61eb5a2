import { Flame, Gem, Heart, VenetianMask, Zap } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, Refused } from "../../../connection/api";
import type { Award } from "../../../generated/wire";
import { list } from "../../../language/format";
import { type Edit, isBlank, Playback } from "../../../surfaces";
import { Screen } from "../../../ui/Screen";
import { sound } from "../../../ui/sound";
import { useTable } from "../table";
import { awardTitles } from "../text/show";
import { Faces, type Skippable, useAfter } from "./parts";
import { awardReason } from "./reasons";

const ICONS = {
  "fastest-guess": Zap,
  "boldest-price": Gem,
  "best-thief": VenetianMask,
  favourite: Heart,
  "best-turn": Flame,
};

/** The award is named, and a moment later its winner. */
export function AwardScene({ award, skip }: Skippable & { award: Award }) {
  const { name } = useTable();
  const named = useAfter(1100, () => sound("right"));
  useEffect(() => sound("start"), []);
  const edits = usePiece(award);
  const Icon = ICONS[award.kind];
  const { material, word = "" } = award.card ?? {};
  return (
    <Screen
      class={`party scene award-scene ${award.kind}`}
      title={awardTitles[award.kind]}
      dock={skip}
    >
      <div class="award-show">
        <div class="award-winner" role="status">
          <span class={`medal ${named ? "" : "alone"}`}>
            <Icon />
          </span>
          {named && (
            <>
              <Faces players={award.players} />
              <bdi class="display">{list(award.players.map(name))}</bdi>
              <p>{awardReason(award)}</p>
            </>
          )}
        </div>
        {named && material && edits && (
          <div class="scene-clue">
            <Playback {...{ material, edits }} label={word} within={1500} onPlayed={() => {}} />
          </div>
        )}
      </div>
    </Screen>
  );
}

/** The piece that won, if there is one. The award stands without it. */
function usePiece({ card }: Award) {
  const { room } = useTable();
  const [edits, setEdits] = useState<Edit[]>();
  useEffect(() => {
    if (!card?.material) return;
    const { turn, material } = card;
    const game = room.match?.number;
    api<Edit[]>(`rooms/${room.code}/games/${game}/gallery/${game}-${turn}-${card.card}`).then(
      (made) => isBlank(material, made) || setEdits(made),
      (error) => {
        if (!(error instanceof Refused)) throw error;
      },
    );
  }, []);
  return edits;
}

export function AwardList({ awards }: { awards: Award[] }) {
  const { name } = useTable();
  return (
    <ul class="awards">
      {awards.map((award, place) => {
        const Icon = ICONS[award.kind];
        return (
          <li key={award.kind} class={award.kind} style={{ "--place": place }}>
            <b class="display">
              <Icon /> {awardTitles[award.kind]}
            </b>
            <Faces players={award.players} />
            <bdi class="display">{list(award.players.map(name))}</bdi>
            <small>{awardReason(award)}</small>
          </li>
        );
      })}
    </ul>
  );
}
