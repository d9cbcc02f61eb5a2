/** What the lab keeps across reloads: the settings, and any open file. */
import { recall, remember } from "../../../connection/memory";
import { type Wish, withRules } from "./rules";

export interface OpenFile {
  name: string;
  title: string;
  base64: string;
}

const FORMAT = 1;

/** An entry of that format. A damaged one, or one from a later release, is passed over. */
export function stored(name: string, format = FORMAT) {
  try {
    const entry = JSON.parse(recall(name) ?? "");
    return entry.format === format ? entry : null;
  } catch {
    return null;
  }
}

export function recallWish(): Wish | null {
  const wish = stored("lab")?.wish;
  return wish?.variant && Array.isArray(wish.bots)
    ? withRules(wish, wish.variant, wish.bots.length)
    : null;
}

export const keepWish = (wish: Wish) => remember("lab", JSON.stringify({ format: FORMAT, wish }));

export const recallFile = (): OpenFile | null => stored("lab-file")?.file ?? null;

export const keepFile = (file: OpenFile | null) =>
  remember("lab-file", JSON.stringify({ format: FORMAT, file }));

/** Bytes, not text: only the server knows the file's encoding. */
export const toBase64 = (bytes: ArrayBuffer) =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

export const blobOf = (file: OpenFile) =>
  new Blob([Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0))]);
