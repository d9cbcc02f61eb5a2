import { useEffect, useState } from "preact/hooks";
import { api, Refused } from "../../../connection/api";
import { latestView } from "../../../connection/room";
import type { Exhibit } from "../../../generated/wire";
import { usePlace } from "../../../room/place";
import { type Edit, isBlank } from "../../../surfaces";

export interface Piece extends Exhibit {
  edits: Edit[];
}

interface Collection {
  pieces: Piece[];
  complete: boolean;
  /** Why the rest did not come. */
  problem?: string;
}

/** A finished game's pieces in the order made, as they arrive. A new `attempt` fetches again. */
export function usePieces(game: number, attempt: unknown): Collection {
  const path = `${usePlace().path}/games/${game}/gallery`;
  const room = latestView.value?.room;
  // The TV shows these for as long as the result is up, so what the owner takes away must go.
  const moderated = [room?.blanked.length, room?.erasures, room?.members.map((m) => m.name)].join();
  const [collection, setCollection] = useState<Collection>({ pieces: [], complete: false });
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let pieces: Piece[] = [];
    setCollection({ pieces, complete: false });
    async function collect() {
      for (const exhibit of await api<Exhibit[]>(path, { signal })) {
        const edits = await api<Edit[]>(`${path}/${exhibit.surface}`, { signal });
        if (isBlank(exhibit.material, edits)) continue;
        pieces = [...pieces, { ...exhibit, edits }];
        setCollection({ pieces, complete: false });
      }
      setCollection({ pieces, complete: true });
    }
    collect().catch((error) => {
      if (signal.aborted) return;
      if (!(error instanceof Refused)) throw error;
      setCollection({ pieces, complete: false, problem: error.message });
    });
    return () => stop.abort();
  }, [path, attempt, moderated]);
  return collection;
}
