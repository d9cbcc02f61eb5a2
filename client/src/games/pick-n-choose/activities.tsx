import "./activities.css";
import {
  Amphora,
  Check,
  CircleQuestionMark,
  Hand,
  Laugh,
  LineSquiggle,
  type LucideIcon,
  MessageCircle,
  MessagesSquare,
  Music,
  Pencil,
  X,
} from "lucide-preact";
import type { Activity } from "../../generated/wire";
import { party as t, typedQuestion, activities as words } from "./text/party";

export const ICONS: Record<Activity, LucideIcon> = {
  drawing: Pencil,
  clay: Amphora,
  mime: Hand,
  hum: Music,
  wire: LineSquiggle,
  clown: Laugh,
  "one-word": MessageCircle,
  "two-words": MessagesSquare,
  question: CircleQuestionMark,
};

export const ACTIVITIES = Object.keys(ICONS) as Activity[];

/** The style that gives an element its activity's colour, as `--tint`. */
export const tint = (activity: Activity | null) => ({ "--tint": `var(--${activity ?? "night"})` });

export function ActivityIcon({ activity }: { activity: Activity }) {
  const Icon = ICONS[activity];
  return <Icon />;
}

export function ActivityTag({ activity, worth }: { activity: Activity; worth?: number }) {
  return (
    <span class="activity-tag display" style={tint(activity)}>
      <ActivityIcon activity={activity} />
      {words[activity].name}
      {worth !== undefined && <b>{worth}</b>}
    </span>
  );
}

export const rulesOf = (activity: Activity, typed?: boolean) =>
  typed && activity === "question" ? typedQuestion : words[activity];

interface EtiquetteProps {
  activity: Activity;
  /** Guesses and clues are typed. */
  typed?: boolean;
  /** The reader is not the Host, and is told whose rules these are. */
  onlooker?: boolean;
}

/** The do's and don'ts, so that nobody needs the rulebook. */
export function Etiquette({ activity, typed, onlooker }: EtiquetteProps) {
  const rules = rulesOf(activity, typed);
  return (
    <p class="etiquette">
      {onlooker && <b>{t.hostsRules} </b>}
      <span>
        <Check class="yes" /> {rules.do}
      </span>{" "}
      <span>
        <X class="no" /> {rules.dont}
      </span>
    </p>
  );
}
