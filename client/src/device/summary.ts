import { useEffect, useState } from "preact/hooks";
import { api, noteRoom, Refused } from "../connection/api";
import { recall, token } from "../connection/memory";
import type { DeviceSummary } from "../generated/wire";
import { device as t } from "../text/device";

export async function summaryOf(device: string): Promise<DeviceSummary> {
  // The last room is not listed yet if it was joined before the server kept such lists.
  const last = recall("room");
  if (last && device === token()) await noteRoom(last);
  return api<DeviceSummary>("device", { token: device });
}

export const isEmpty = ({ kept, has_nights, rooms, hosts }: DeviceSummary) =>
  !kept && !has_nights && !rooms.length && !hosts;

/** What the device holds, in sentences. */
export function describe(summary: DeviceSummary): string[] {
  if (isEmpty(summary)) return [t.nothing];
  const { kept, has_nights, rooms, hosts } = summary;
  return [
    hosts && t.hosts(hosts),
    kept && t.decks(kept),
    has_nights && t.nights,
    rooms.length && t.rooms(rooms),
  ].filter((line): line is string => !!line);
}

export function useSummary(device: string): { summary?: DeviceSummary; problem?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    summaryOf(device).then(
      (summary) => setState({ summary }),
      (error) => {
        if (!(error instanceof Refused)) throw error;
        setState({ problem: error.message });
      },
    );
  }, [device]);
  return state;
}
