/** What the lab keeps across reloads: the settings, and any open file. */
import { recall, remember } from "../../../connection/memory";
import type { BotName, LabWish, Variant } from "../../../generated/wire";

export interface OpenFile {
  name: string;
  title: string;
  base64: string;
}

const FORMAT = 1;
const SEATED: BotName[] = ["planner", "greedy", "greedy", "random"];

export const firstWish = (variant: Variant): LabWish => ({
  variant,
  bots: SEATED,
  games: 10_000,
  seed: 1,
});

/** The same bots, with seats added or taken away at the end. */
export const seating = (bots: BotName[], players: number): BotName[] =>
  Array.from({ length: players }, (_, seat) => bots[seat] ?? SEATED[seat] ?? "random");

export const sameRules = (one: Variant, other: Variant) =>
  (Object.keys(one) as (keyof Variant)[]).every((key) => one[key] === other[key]);

function stored(name: string) {
  try {
    const entry = JSON.parse(recall(name) ?? "");
    return entry.format === FORMAT ? entry : null;
  } catch {
    return null;
  }
}

export function recallWish(): LabWish | null {
  const wish = stored("lab")?.wish;
  return wish?.variant && Array.isArray(wish.bots) ? wish : null;
}

export const keepWish = (wish: LabWish) =>
  remember("lab", JSON.stringify({ format: FORMAT, wish }));

export const recallFile = (): OpenFile | null => stored("lab-file")?.file ?? null;

export const keepFile = (file: OpenFile | null) =>
  remember("lab-file", JSON.stringify({ format: FORMAT, file }));

/** Bytes, not text: only the server knows the file's encoding. */
export const toBase64 = (bytes: ArrayBuffer) =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

export const blobOf = (file: OpenFile) =>
  new Blob([Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0))]);
