import type { Variant } from "../../generated/wire";
import { CardRow, COLOURS } from "./PlayingCard";
import { scoring as t } from "./text/draft";

/** The whole of scoring, each way with an example. */
export function Scoring({ variant }: { variant: Variant }) {
  const colours = variant.runs === "one-colour" ? 1 : (variant.colours ?? variant.players ?? 3);
  const matching = [...new Set([1, Math.ceil(variant.numbers * 0.6), variant.numbers])];
  const run = Array.from(
    { length: variant["run-length"] },
    (_, place) => `${COLOURS[(place + 1) % colours]}-${place + 1}`,
  );
  const ways = [
    [variant["colour-points"], matching.map((number) => `red-${number}`), t.colour(variant)],
    [variant["run-points"], run, t.run(variant)],
  ] as const;
  return (
    <ul class="scoring" aria-label={t.title}>
      {ways
        .filter(([points]) => points > 0)
        .map(([, example, words]) => (
          <li key={words}>
            <span aria-hidden="true">
              <CardRow cards={example} />
            </span>
            <span>{words}</span>
          </li>
        ))}
    </ul>
  );
}
