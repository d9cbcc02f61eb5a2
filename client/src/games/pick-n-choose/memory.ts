import type { Memory } from "../../room/gameList";
import { dealtWords } from "./text/dealtWords";

export const memory: Memory = { ...dealtWords, path: "dealt-words" };
