import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../../connection/api";
import type { PartnerStatus, PartyView } from "../../../generated/wire";
import { useView } from "../../../room/view";

const ASK_EVERY = 3000;

const latest = signal<{ code: string; status: PartnerStatus } | null>(null);

/** What the partner can do just now. That depends on the server's model, so no view holds it. */
export function usePartnerStatus(wanted: boolean): PartnerStatus | null {
  const { code } = useView().room;
  useEffect(() => {
    if (!wanted) return;
    const ask = () =>
      api<PartnerStatus>(`rooms/${code}/partner`).then(
        (status) => {
          latest.value = { code, status };
        },
        // The room's own banner tells of a lost server.
        () => {},
      );
    ask();
    const timer = setInterval(ask, ASK_EVERY);
    return () => clearInterval(timer);
  }, [code, wanted]);
  return wanted && latest.value?.code === code ? latest.value.status : null;
}

export const partnerGuesses = ({ partner, guessers }: PartyView) =>
  partner !== null && guessers.includes(partner);

export const onlyPartnerGuesses = (game: PartyView) =>
  partnerGuesses(game) && game.guessers.length === 1;
