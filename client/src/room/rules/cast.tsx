import { Drawing } from "../Face";
import { dot, type Features, pair } from "../faces/features";
import { Prop } from "./Film";

const open = { white: pair(6, 19, 4.4), black: pair(5.5, 19.5, 1.8) };

const MOODS = {
  calm: { eyes: open, mouth: { line: "M14 29q6 5.500 12 0" } },
  unsure: { eyes: open, mouth: { line: "M14 31l3-2l3 2l3-2l3 2" } },
  shocked: { eyes: { ...open, black: pair(6, 19, 1) }, mouth: { pink: dot(20, 31, 4) } },
  glad: {
    eyes: { line: "M10.500 21q3.500-6 7 0M22.500 21q3.500-6 7 0" },
    mouth: { pink: "M12 26.500h16q-1 9-8 9t-8-9Z" },
  },
} satisfies Record<string, Features>;

interface Props {
  x: number;
  y: number;
  size?: number;
  /** Chooses the colour. */
  team: number;
  mood: keyof typeof MOODS;
}

export const Actor = ({ team, mood, size = 2, ...place }: Props) => (
  <Prop {...place} size={size} class={`film-actor ${mood}`}>
    <Drawing features={MOODS[mood]} skin={`var(--team-${team})`} />
  </Prop>
);
