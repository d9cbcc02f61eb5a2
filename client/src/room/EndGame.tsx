import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../connection/room";
import { menu as t } from "../text/room";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Sheet";
import { useView } from "./view";

/** The owner's way out of a running game. It asks first. */
export function EndGame({ kind, onEnd }: { kind: "quiet" | "danger"; onEnd?(): void }) {
  const { room, owner } = useView();
  const [asking, setAsking] = useState(false);
  const { match } = room;
  if (!owner || !match || match.over) return null;
  const end = () => {
    send({ type: "end-game", game: match.number });
    onEnd?.();
  };
  return (
    <>
      <Button kind={kind} icon={Flag} onClick={() => setAsking(true)}>
        {t.endGame}
      </Button>
      {asking && (
        <Confirm
          question={t.endQuestion}
          action={t.endGame}
          onConfirm={end}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
