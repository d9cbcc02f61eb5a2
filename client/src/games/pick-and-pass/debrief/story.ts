import { useEffect, useState } from "preact/hooks";
import { api, Refused, UNREACHABLE } from "../../../connection/api";
import type { Debrief, TableDebrief } from "../../../generated/wire";
import { localName } from "../../../text/names";

/** A table's debrief, with its names and variant. */
export type Story = Omit<TableDebrief, "debrief"> & Debrief;

/** Refusals that waiting will cure. */
const PASSING = ["busy", "slow-down", "unavailable", "unreachable"];
const LONGEST_WAIT = 10_000;

export const passing = ({ reason }: Refused) => PASSING.includes(reason.code);

/** The story, or the latest refusal, or null while the first answer is awaited. */
export function useStory(path: string): Story | Refused | null {
  const [answer, setAnswer] = useState<Story | Refused | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(wait: number) {
      try {
        const { debrief, ...table } = await api<TableDebrief>(path, { signal: leaving.signal });
        setAnswer({ ...table, names: table.names.map(localName), ...(debrief as Debrief) });
      } catch (error) {
        if (leaving.signal.aborted) return;
        const refused = error instanceof Refused ? error : new Refused(UNREACHABLE);
        setAnswer(refused);
        if (!passing(refused)) return;
        // At random, so that a class does not come back all at once.
        timer = setTimeout(ask, wait * (0.5 + Math.random()), Math.min(2 * wait, LONGEST_WAIT));
      }
    }
    ask(700);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [path]);
  return answer;
}

export const nameAt = (story: Story, seat: number) => story.names[seat] ?? "?";
