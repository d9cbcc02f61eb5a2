import type { Refused } from "../../../connection/api";
import type { Activity, Reason } from "../../../generated/wire";
import { problems } from "../text/deckProblems";
import { activities } from "../text/party";

/** A code that this client does not know gets the server's own English. */
export function worded(code: unknown, details: Reason["details"], english: string): string {
  const activity = activities[details.activity as Activity]?.name ?? "";
  return problems[String(code)]?.({ ...details, activity }) ?? english;
}

export const whyRefused = ({ reason: { details }, message }: Refused) =>
  worded(details.problem, details, message);
