import { useEffect, useRef } from "preact/hooks";
import { api, Refused } from "../../connection/api";
import type { MadeFace } from "../../generated/wire";
import { useView } from "../view";
import { madeFaces } from "./made";

const AT_ONCE = 12;
/** The waits between requests. In a class, faces that arrive together then share one. */
const SOON = 1000;
const LATEST = 30_000;

const wait = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis));

/** Keeps `madeFaces` holding those that the view names. Until one is there, a generated one shows. */
export function useMadeFaces() {
  const { code, members } = useView().room;
  const wanted = useRef<number[]>([]);
  wanted.current = members.flatMap(({ face }) => face ?? []);
  const state = useRef({ busy: false, gone: false }).current;
  const missing = () => (state.gone ? [] : wanted.current.filter((n) => !madeFaces.peek()[n]));

  async function fetchSome() {
    const [faces, { cutOut }] = await Promise.all([
      api<MadeFace[]>(`rooms/${code}/faces/${missing().slice(0, AT_ONCE)}`),
      import("../../surfaces"),
    ]);
    for (const { number, portrait } of faces) {
      // One face a task, so that a late arrival's screen does not freeze.
      await wait(0);
      if (state.gone) break;
      const kept = Object.entries(madeFaces.peek()).filter(([n]) => wanted.current.includes(+n));
      const picture = cutOut(portrait.material, portrait.edits);
      madeFaces.value = { ...Object.fromEntries(kept), [number]: { portrait, picture } };
    }
    return faces.length > 0;
  }

  async function fetchAll() {
    state.busy = true;
    for (let pause = SOON; missing().length > 0; await wait(pause)) {
      const fetched = await fetchSome().catch((error) => {
        if (!(error instanceof Refused)) console.error(error);
      });
      pause = fetched ? SOON : Math.min(LATEST, 2 * pause);
    }
    state.busy = false;
  }

  useEffect(() => void (state.busy || fetchAll()), [wanted.current.join()]);
  useEffect(
    () => () => {
      state.gone = true;
      madeFaces.value = {};
    },
    [],
  );
}
