import { Crown } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../connection/room";
import { claim as t } from "../text/room";
import { Button } from "../ui/Button";
import { Entry } from "../ui/fields";
import { toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import { useView } from "./view";

/**
 * Takes over a room that a TV made. The phone shows a number that is typed at the TV, since
 * anything that the TV showed could be used by the whole class.
 */
export function Claim() {
  const { room, you, tv, owner } = useView();
  const [open, setOpen] = useState(false);
  const madeHere = owner || you.may.includes("take-controls");
  if (!room.claimable || (tv ? !madeHere : owner)) return null;
  const give = (typed: string) => {
    if (/^\s*\d{1,9}\s*$/.test(typed)) return send({ type: "hand-controls", device: +typed });
    toast(t.notANumber);
    return false;
  };
  return (
    <>
      <Button kind={tv ? undefined : "quiet"} icon={Crown} onClick={() => setOpen(true)}>
        {tv ? t.give : t.claim}
      </Button>
      {open && (
        <Sheet title={tv ? t.give : t.claim} onClose={() => setOpen(false)}>
          <p>{tv ? t.atTheTv : t.onThePhone}</p>
          {tv ? (
            <Entry label={t.number} action={t.giveNow} onEnter={give} />
          ) : (
            <>
              <p class="claim-number display centre">{you.device}</p>
              <p class="muted small">{t.fromTerminal}</p>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
