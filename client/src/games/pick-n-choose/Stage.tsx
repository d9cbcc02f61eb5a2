import "./stage.css";
import "./short.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Activity, PartyView, SlotView } from "../../generated/wire";
import { lazy } from "../../ui/lazy";
import { ActivityIcon, tint } from "./activities";
import { Call, isAct } from "./calls";
import { partnerGuesses } from "./partner/status";
import { useTable } from "./table";
import { activities, performing as t } from "./text/party";

const LiveSurface = lazy(() => import("./live/LiveSurface").then((code) => code.LiveSurface));
const SHAPED: Activity[] = ["drawing", "clay", "wire"];

/** Fetches the surfaces' code once a Host is named, so that no sand runs while it loads. */
export function useSurfacesAhead({ host, style }: PartyView) {
  const likely = host !== null && !style.props && style.activities.some((a) => SHAPED.includes(a));
  useEffect(() => {
    if (likely) LiveSurface.prefetch();
  }, [likely]);
}

interface Props {
  card: number;
  slot: SlotView;
  children?: ComponentChildren;
}

/** Whether the clue is a surface or a call, which need all the room that a phone has. */
export const fillsScreen = ({ style }: PartyView, { material, activity }: SlotView) =>
  material !== null || (style.calls && activity !== null && isAct(activity));

/** A card's clue, in whatever form it takes: while it is given, and again for a steal. */
export function Stage({ card, slot, children }: Props) {
  return (
    <div class="stage" style={tint(slot.activity)}>
      <Clue card={card} slot={slot} />
      {children}
    </div>
  );
}

function Clue({ card, slot }: Props) {
  const { game, room, you, member } = useTable();
  const { activity, material } = slot;
  if (!activity) return null;
  const live = game.phase.type === "performing";
  const id = `${room.match?.number}-${game.turn}-${card}`;
  const { name = "", device = null, online = false } = member(game.host) ?? {};
  if (game.phase.type === "performing" && game.style.calls && isAct(activity) && device !== null) {
    return (
      <Call
        key={`${id}-${device}`}
        id={id}
        act={activity}
        host={{ name, device, online }}
        ends={game.phase.ends ?? Number.POSITIVE_INFINITY}
      />
    );
  }
  if (material) {
    return (
      <div class="stage-surface">
        <LiveSurface
          key={id}
          id={id}
          material={material}
          watched={partnerGuesses(game)}
          touch={live && you.player === game.host}
          label={t.surface(activities[material].name)}
          whenBlank={!live && <NoClue activity={material}>{t.nothingMade[material]}</NoClue>}
        />
      </div>
    );
  }
  if (!live && game.style.typing && slot.words_left > 0 && slot.clues.length === 0) {
    return <NoClue activity={activity}>{t.nothingTyped}</NoClue>;
  }
  const text = slot.question ?? slot.clues.join(" ");
  const awaited = live && game.style.typing && slot.words_left > 0 && you.player !== game.host;
  return (
    <div class={`poster ${live ? "live" : ""} ${text ? "worded" : ""}`}>
      <ActivityIcon activity={activity} />
      <p class={`display ${slot.question ? "question" : ""}`} aria-live="polite" dir="auto">
        {text || (awaited ? t.clueComing : activities[activity].name)}
      </p>
      {slot.overruled.length > 0 && (
        <small class="overruled" role="status">
          {t.overruled(slot.overruled.join(" "))}
        </small>
      )}
    </div>
  );
}

/** A card may be stolen once its activity is announced, though the Host got no further. */
const NoClue = ({ activity, children }: { activity: Activity; children: string }) => (
  <div class="poster worded">
    <ActivityIcon activity={activity} />
    <p class="display question">{children}</p>
  </div>
);
