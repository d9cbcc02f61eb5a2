import { CHEEKS, type Features, featuresOf, ROBOT } from "./faces/features";
import { madeFaces } from "./faces/made";
import { useView } from "./view";

const INK = "#241a3d";

/** A player's face, 1.9em wide. It is decoration: put their name beside it. */
export function Face({ id }: { id: number }) {
  const { member, name } = useView();
  const who = member(id);
  const made = who?.face && !who.bot ? madeFaces.value[who.face]?.picture : undefined;
  return <Head id={id} name={name(id)} bot={!!who?.bot} made={made} />;
}

interface HeadProps {
  /** Chooses the colour. */
  id: number;
  name: string;
  bot?: boolean;
  /** A picture that takes the place of the generated features. */
  made?: string;
}

/** A face outside a room. It needs no style sheet, so its markup can be drawn on a canvas. */
export function Head({ id, name, bot, made }: HeadProps) {
  // The golden angle keeps neighbours' colours far apart.
  const hue = (id * 137.5) % 360;
  const skin = `hsl(${hue},${bot ? 25 : 90}%,78%)`;
  if (made) {
    return (
      <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="19" fill={skin} stroke={INK} stroke-width="1.5" />
        <image href={made} width="40" height="40" />
      </svg>
    );
  }
  const trim = `hsl(${(hue + 160) % 360},85%,62%)`;
  return <Drawing features={bot ? ROBOT : featuresOf(name)} skin={skin} trim={trim} />;
}

export function Drawing(props: { features: Features; skin: string; trim?: string }) {
  const { top, eyes, mouth, square } = props.features;
  const both = (part: "white" | "black" | "pink" | "line") =>
    (eyes?.[part] ?? "") + (mouth?.[part] ?? "");
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <g stroke={INK} stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
        <path d={top?.behind} fill={props.trim} />
        <rect x="4" y="7" width="32" height="32" rx={square ? 7 : 16} fill={props.skin} />
        {!square && <path d={CHEEKS} fill="#ff5c8a" opacity="0.4" stroke="none" />}
        <path d={top?.over} fill={props.trim} />
        <path d={both("pink")} fill="#ff5470" />
        <path d={both("white")} fill="#fff" />
        <path d={both("black")} fill={INK} />
        <path d={both("line")} fill="none" stroke-width="1.8" />
      </g>
    </svg>
  );
}
