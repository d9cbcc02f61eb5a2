import "./playing-card.css";
import { cards as t } from "./text/draft";

/** Each is drawn in a square of side 24. In the server's order of colours. */
const SYMBOLS: Record<string, string> = {
  red: "M12 22C5 16.5 1.5 12.8 1.5 8.3a5.5 5.5 0 0 1 10.5-2.3 5.5 5.5 0 0 1 10.5 2.3c0 4.5-3.5 8.2-10.5 13.7z",
  blue: "M12 1c3 4.5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9.5 8-14z",
  green: "M8.3 9.3a4.9 4.9 0 1 1 7.4 0 4.9 4.9 0 1 1-2.7 7.2l2 6.5H9l2-6.5a4.9 4.9 0 1 1-2.7-7.2z",
  yellow: "m12 1 3.4 7.1 7.8 1-5.7 5.4 1.4 7.8-6.9-3.8-6.9 3.8 1.4-7.8L.8 9.1l7.8-1z",
  purple: "M11 1.5A10.5 10.5 0 1 0 22.3 14.5 8.6 8.6 0 0 1 11 1.5z",
  orange: "m12 2 11 19H1z",
  teal: "M3 3h18v18H3z",
  pink: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
};

export const COLOURS = Object.keys(SYMBOLS);

const symbol = (colour: string, x: number, y: number, size: number) => (
  <path
    d={SYMBOLS[colour]}
    transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`}
  />
);

interface Props {
  /** Such as `red-3`. Null is a card lying face down. */
  card: string | null;
  /** A plainer face, which still reads at the width of a fingertip. */
  small?: boolean;
}

/** A card of the draft, as wide as the CSS variable `--card-width`. */
export function PlayingCard({ card, small }: Props) {
  if (card === null) {
    return (
      <svg class="playing-card back" viewBox="0 0 60 84" aria-hidden="true">
        <rect class="stock" x="1" y="1" width="58" height="82" rx="7" />
        <rect class="frame" x="7" y="7" width="46" height="70" rx="3" />
        <path class="frame" d="m30 22 14 20-14 20-14-20zm0 14 4 6-4 6-4-6z" />
      </svg>
    );
  }
  const [colour = "", number] = card.split("-");
  return (
    <svg
      class={`playing-card suit-${colour}`}
      viewBox="0 0 60 84"
      role="img"
      aria-label={t.name(card)}
    >
      <rect class="stock" x="1" y="1" width="58" height="82" rx="7" />
      {small ? (
        <>
          <text x="30" y="41" font-size="44">
            {number}
          </text>
          {symbol(colour, 30, 62, 29)}
        </>
      ) : (
        <>
          <path class="sheen" d="M58 22v54a6 6 0 0 1-6 6H8a6 6 0 0 1-6-6v-4z" />
          <text x={Number(number) > 9 ? 19 : 16} y="25" font-size="24">
            {number}
          </text>
          {symbol(colour, 16, 36, 14)}
          {symbol(colour, 37, 60, 32)}
        </>
      )}
    </svg>
  );
}

/** Cards side by side. */
export const CardRow = ({ cards }: { cards: string[] }) => (
  <span class="card-row">
    {cards.map((card) => (
      <PlayingCard key={card} card={card} small />
    ))}
  </span>
);
