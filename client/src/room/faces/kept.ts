/** The last face made on this device, which its maker wears in later rooms under the same name. */
import { recall, remember } from "../../connection/memory";
import type { Portrait } from "../../generated/wire";

export interface KeptFace {
  name: string;
  portrait: Portrait;
  /** The codes of the rooms where it was last put on. */
  rooms: string[];
}

export const keepFace = (face: KeptFace | null) =>
  remember("face", JSON.stringify(face && { format: 1, ...face }));

function keptFace(): KeptFace | null {
  try {
    const { format, ...face } = JSON.parse(recall("face") ?? "");
    return format === 1 ? face : null;
  } catch {
    return null;
  }
}

/** Offers the kept face to `wear`, for a seat that has none. `wear` says whether it went on. */
export async function bringFace(
  room: string,
  name: string,
  wear: (portrait: Portrait) => Promise<boolean>,
) {
  const kept = keptFace();
  if (kept?.name !== name) return;
  // It was worn here, so someone has reset it.
  if (kept.rooms.includes(room)) keepFace(null);
  else if (await wear(kept.portrait)) keepFace({ ...kept, rooms: [...kept.rooms.slice(-9), room] });
}
