/** Decides when the Host may send a frame, so that the upload is capped and never queues up. */
import type { Kind } from "../signalling";

/** 352 kbit/s, which leaves room within 400 for the network's own headers. */
export const BYTES_A_SECOND = 44_000;
/** These two are as the server's, for its viewers. */
const PICTURES_LAG = 250;
const SOUND_LAG = 600;
/** How much unused time may be made up for. */
const BURST = 100;

export class Uplink {
  private readonly unconfirmed: { kind: Kind; at: number }[] = [];
  private latestTrip = 0;
  private bestTrip?: number;
  private paidUntil = 0;

  admits(kind: Kind, now: number): boolean {
    const distance = this.bestTrip ?? 0;
    const waited = now - (this.unconfirmed[0]?.at ?? now);
    if (waited - distance > SOUND_LAG) return false;
    // Sound goes first, and pictures have what it leaves.
    if (kind === "audio") return true;
    const lagging = Math.max(waited, this.latestTrip) - distance > PICTURES_LAG;
    if (lagging && this.unconfirmed.some((sent) => sent.kind === kind)) return false;
    return now >= this.paidUntil;
  }

  sent(kind: Kind, bytes: number, now: number) {
    this.unconfirmed.push({ kind, at: now });
    this.paidUntil = Math.max(this.paidUntil, now - BURST) + (1000 * bytes) / BYTES_A_SECOND;
  }

  confirm(now: number) {
    const sent = this.unconfirmed.shift();
    if (!sent) return;
    this.latestTrip = now - sent.at;
    this.bestTrip = Math.min(this.bestTrip ?? this.latestTrip, this.latestTrip);
  }
}
