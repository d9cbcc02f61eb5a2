/** The room's links as the server last gave them. They change with its network and its tunnel. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../connection/api";
import { joinUrl, latestView, listen } from "../connection/room";
import type { Invitation } from "../generated/wire";

const known = signal<(Invitation & { code: string }) | null>(null);
/** A far-away link that has replaced another in mid-game, and is yet to be sent round. */
export const newFarUrl = signal<string | null>(null);

let asked = 0;

async function refresh() {
  const code = latestView.peek()?.room.code;
  if (!code) return;
  const turn = ++asked;
  // The link from the welcome serves until the next connection asks again.
  const fresh = await api<Invitation>(`rooms/${code}/invite`).catch(() => null);
  const room = latestView.peek()?.room;
  if (!fresh || turn !== asked || room?.code !== code) return;
  const before = known.peek();
  if (before?.code === code && before.far_url !== fresh.far_url) {
    newFarUrl.value = room.match ? fresh.far_url : null;
  }
  known.value = { ...fresh, code };
  joinUrl.value = fresh.join_url;
}

listen(({ type }) => {
  if (type === "invite-changed" || (type === "welcome" && known.peek())) refresh();
});

/** Fetched only for a screen that invites, so that a class's phones do not all ask. */
export function useInvitation(code: string): Invitation | null {
  useEffect(() => void refresh(), [code]);
  return known.value?.code === code ? known.value : null;
}
