/** The faces that players made, by their numbers in this room. `fetching.ts` fills it in. */
import { signal } from "@preact/signals";
import type { Portrait } from "../../generated/wire";

export const madeFaces = signal<Record<number, { portrait: Portrait; picture: string }>>({});
