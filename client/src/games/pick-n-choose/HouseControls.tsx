/** What the house rules add to a running game: ending an untimed turn, and the last round. */
import { Infinity as Endless, FlagTriangleRight, Square } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../../connection/room";
import type { PartyMove, PartyView } from "../../generated/wire";
import { useView } from "../../room/view";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Confirm } from "../../ui/Sheet";
import { house as t } from "./text/house";

const endOfUntimedTurn = (game: PartyView) =>
  game.missing ? undefined : game.offers.find(({ type }) => type === "end-turn");

/** In the sand timer's place. */
export function NoTimer({ game }: { game: PartyView }) {
  const { you } = useView();
  const end = you.player === game.host && endOfUntimedTurn(game);
  if (end) return <AskFirst move={end} action={t.endTurn} question={t.endTurnQuestion} />;
  return (
    <p class="score-turn">
      <Endless /> {t.noTimer}
    </p>
  );
}

/** For the owner's menu. */
export function HouseControls() {
  const { table } = useView();
  if (table?.type !== "party-view") return null;
  const call = table.owner_offers.find(({ type }) => type === "call-last-round");
  const end = endOfUntimedTurn(table);
  return (
    <>
      {end && (
        <AskFirst icon={Square} move={end} action={t.endHostsTurn} question={t.endTurnQuestion} />
      )}
      {call && (
        <AskFirst
          icon={FlagTriangleRight}
          move={call}
          action={t.callLastRound}
          question={t.lastRoundQuestion}
        />
      )}
    </>
  );
}

export function useLastRoundNotice({ last_round, target }: PartyView) {
  useChange(last_round, (called) => {
    if (called) toast(target === null ? t.lastRoundCalled : t.lastTurnCalled(target));
  });
}

interface AskFirstProps {
  move: PartyMove;
  action: string;
  question: string;
  icon?: typeof Square;
}

function AskFirst({ move, action, question, icon }: AskFirstProps) {
  const view = useView();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={icon} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Confirm
          question={question}
          action={action}
          onConfirm={() => send(view.move(move))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
