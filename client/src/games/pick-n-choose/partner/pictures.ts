import type { ReadonlySignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../../../connection/api";
import { useView } from "../../../room/view";
import { newPen } from "../../../surfaces/canvas";
import type { Edit, Material } from "../../../surfaces/edits";
import { MATERIALS } from "../../../surfaces/materials";
import { Work } from "../../../surfaces/work";
import { usePartnerStatus } from "./status";

const SIDE = 320;
const EVERY = 1500;

/** Sends the partner a small picture of the Host's piece now and then, if it has changed. */
export function useShownToPartner(
  surface: string,
  material: Material,
  edits: ReadonlySignal<readonly Edit[]>,
  watched: boolean,
) {
  const { code } = useView().room;
  const sees = usePartnerStatus(watched)?.sight === "ready";
  useEffect(() => {
    if (!sees) return;
    const { craft, painter } = MATERIALS[material];
    const [pen, brush] = [newPen(SIDE), painter()];
    let work = new Work(craft);
    let added: readonly Edit[] = [];
    let shown = craft.blank;
    let sending = false;
    async function show() {
      const all = edits.peek();
      // After a reconnection, the list may be another one and not just a longer one.
      if (all[added.length - 1] !== added[added.length - 1]) work = new Work(craft);
      for (const edit of all.slice(work.length)) work.add(edit);
      added = all;
      const state = work.state();
      if (sending || state === shown || state === craft.blank) return;
      sending = true;
      brush.paint(pen, state, true);
      const body = await new Promise((resolve) => pen.canvas.toBlob(resolve));
      await request(`rooms/${code}/partner/pictures/${surface}`, { body }).then(
        () => {
          shown = state;
        },
        // The next round sends a newer one.
        () => {},
      );
      sending = false;
    }
    const timer = setInterval(show, EVERY);
    return () => clearInterval(timer);
  }, [code, surface, material, edits, sees]);
}
