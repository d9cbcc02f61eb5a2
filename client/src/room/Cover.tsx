import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { send } from "../connection/room";
import { cover as t } from "../text/room";
import { Button } from "../ui/Button";
import { Screen } from "../ui/Screen";
import { Face } from "./Face";
import { useView } from "./view";

/** On a shared device, what stands between one player's secrets and the next's. */
export function Cover({ player, children }: { player: number; children?: ComponentChildren }) {
  const { name } = useView();
  return (
    <Screen
      class="waiting cover"
      top={
        <span class="emblem">
          <Face id={player} />
        </span>
      }
      title={t.title(name(player))}
      hint={t.hint}
      dock={children}
    >
      {/* Away from the dock, where the second half of a double tap would land. */}
      <Button kind="primary" icon={Eye} onClick={() => send({ type: "uncover", player })}>
        {t.uncover(name(player))}
      </Button>
    </Screen>
  );
}
