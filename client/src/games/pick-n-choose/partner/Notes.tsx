/** What the screens say about the partner, and the one thing that a guesser can say to it. */
import "./partner.css";
import { Bot, CircleQuestionMark } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { PartnerStatus, SlotView } from "../../../generated/wire";
import { useView } from "../../../room/view";
import { Button } from "../../../ui/Button";
import { useTable } from "../table";
import { partner as t } from "../text/partner";
import { onlyPartnerGuesses, partnerGuesses, usePartnerStatus } from "./status";

/** Twice its usual pause between guesses, and time to look at a picture. */
const SILENCE = 7000;

const aboutSight = ({ cannot, sight, percent }: PartnerStatus) =>
  cannot.drawing === "props" ? t.props : t.sight[sight](percent);

/** What it knows and can do: in the lobby, and before a turn in which it guesses. */
export function AboutPartner({ warnOfWheel }: { warnOfWheel?: (s: PartnerStatus) => boolean }) {
  const { settings } = useView().room;
  const status = usePartnerStatus(settings.partner);
  if (!status) return null;
  const { words, own_cards, own_listed, own_clued } = status;
  return (
    <p class="partner-note small">
      <Bot />
      <span>
        {t.knows(words)} {aboutSight(status)}{" "}
        {own_cards > 0 && t.ownCards(own_listed, own_cards, own_clued)}{" "}
        {settings.guest_words && t.guestWords} {warnOfWheel?.(status) && t.wheel}
      </span>
    </p>
  );
}

export function BeforeTurn() {
  const { game, offers, tv } = useTable();
  if (!partnerGuesses(game) || tv) return null;
  const risky = ({ cannot }: PartnerStatus) =>
    onlyPartnerGuesses(game) &&
    offers("spin-wheel").length > 0 &&
    game.sectors.some((sector) => sector in cannot);
  return <AboutPartner warnOfWheel={risky} />;
}

/** The activities that nobody could guess from, and the reasons as sentences. */
export function useUnfollowed() {
  const { game, offers } = useTable();
  const status = usePartnerStatus(onlyPartnerGuesses(game));
  const cannot = status?.cannot ?? {};
  const codes = offers("announce").map(({ activity }) => cannot[activity]);
  const blind = status && codes.some((code) => code && code !== "acted");
  const reasons = [codes.includes("acted") && t.acted, blind && aboutSight(status)];
  return { cannot, reasons: reasons.filter(Boolean).join(" ") };
}

/** Tells the Host not to wait for a partner that has gone quiet. */
export function OutOfIdeas({ slot }: { slot: SlotView }) {
  const { game } = useTable();
  const alone = onlyPartnerGuesses(game);
  const stopped = usePartnerStatus(alone && !!slot.material)?.sight === "stopped";
  const [silent, setSilent] = useState(false);
  const heard = slot.guesses.length + slot.clues.length;
  const begun = alone && (heard > 0 || !!slot.question);
  useEffect(() => {
    setSilent(false);
    const timer = begun ? setTimeout(() => setSilent(true), SILENCE) : undefined;
    return () => clearTimeout(timer);
  }, [begun, heard]);
  if (!silent && !stopped) return null;
  return (
    <p class="partner-stuck small" role="status">
      <Bot /> {stopped ? t.blind : t.outOfIdeas}
    </p>
  );
}

/** The partner as Host takes "?" as a plea for a second word, or for another card. */
export function Stuck({ slot }: { slot: SlotView }) {
  const { game, offers, play } = useTable();
  const [guess] = offers("make-guess");
  const clued = slot.clues.length > 0 || slot.question;
  if (!guess || !clued || game.host !== game.partner) return null;
  return (
    <div class="partner-plea">
      <Button icon={CircleQuestionMark} onClick={() => play({ ...guess, text: "?" })}>
        {t.stuck}
      </Button>
    </div>
  );
}
