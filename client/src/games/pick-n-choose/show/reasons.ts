import type { Award } from "../../../generated/wire";
import { decimal } from "../../../language/format";
import { awardReasons as t } from "../text/show";

export const inSeconds = (millis: number) => decimal(millis / 1000);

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
