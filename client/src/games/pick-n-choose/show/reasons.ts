import type { Award } from "../../../generated/wire";
import { awardReasons as t } from "../text/show";

export const inSeconds = (millis: number) => Math.round(millis / 100) / 10;

/** What an award was won with. */
export function awardReason({ kind, amount, card }: Award): string {
  const word = card?.word ?? "";
  switch (kind) {
    case "fastest-guess":
      return t.fastest(word, inSeconds(amount));
    case "boldest-price":
      return t.boldest(word, amount);
    case "best-thief":
      return t.thief(amount);
    case "favourite":
      return t.favourite(word, amount);
    case "best-turn":
      return t.turn(amount);
  }
}
