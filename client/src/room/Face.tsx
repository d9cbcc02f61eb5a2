import { CHEEKS, featuresOf, ROBOT } from "./faces/features";
import { useView } from "./view";

const INK = "#241a3d";

/** A player's face, 1.9em wide. It is decoration: put their name beside it. */
export function Face({ id }: { id: number }) {
  const { member, name } = useView();
  return <Head id={id} name={name(id)} bot={!!member(id)?.bot} />;
}

interface HeadProps {
  /** Chooses the colour. */
  id: number;
  name: string;
  bot?: boolean;
  /** The address of a picture that takes the place of the generated features. */
  made?: string;
}

/** A face outside a room. It needs no style sheet, so its markup can be drawn on a canvas. */
export function Head({ id, name, bot, made }: HeadProps) {
  // The golden angle keeps neighbours' colours far apart.
  const hue = (id * 137.5) % 360;
  const skin = `hsl(${hue},${bot ? 25 : 90}%,78%)`;
  const trim = `hsl(${(hue + 160) % 360},85%,62%)`;
  const { top, eyes, mouth } = bot ? ROBOT : featuresOf(name);
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <g stroke={INK} stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
        {made ? (
          <>
            <circle cx="20" cy="20.5" r="18.5" fill={skin} />
            <image href={made} x="1" y="1.5" width="38" height="38" />
          </>
        ) : (
          <>
            <path d={top?.behind} fill={trim} />
            <rect x="4" y="7" width="32" height="32" rx={bot ? 7 : 16} fill={skin} />
            {!bot && <path d={CHEEKS} fill="#ff5c8a" opacity="0.4" stroke="none" />}
            <path d={top?.over} fill={trim} />
            <path d={mouth?.pink} fill="#ff6b81" />
            <path d={(eyes?.white ?? "") + (mouth?.white ?? "")} fill="#fff" />
            <path d={eyes?.black} fill={INK} />
            <path d={(eyes?.line ?? "") + (mouth?.line ?? "")} fill="none" stroke-width="1.8" />
          </>
        )}
      </g>
    </svg>
  );
}
