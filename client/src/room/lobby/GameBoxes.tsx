import { CircleCheck, Clover, Drama, Droplet, Heart, Music, Pencil } from "lucide-preact";
import type { GameId } from "../../generated/wire";
import { common } from "../../text/en/common";
import { lobby as t } from "../../text/en/room";
import { useView } from "../view";
import { change } from "./change";

const ART = { "pick-n-choose": [Pencil, Drama, Music], "pick-and-pass": [Heart, Droplet, Clover] };

function Lid({ game, blurb }: { game: GameId; blurb: boolean }) {
  return (
    <>
      <span class="box-art">
        {ART[game].map((Icon) => (
          <Icon key={Icon} />
        ))}
      </span>
      <span class="box-name display">{common.games[game]}</span>
      <span class="box-text">{blurb ? t.blurbs[game] : t.facts[game]}</span>
    </>
  );
}

/** The two games' boxes to choose from, or just the chosen one. */
export function GameBoxes({ choose }: { choose: boolean }) {
  const chosen = useView().room.settings.game;
  if (!choose) {
    return (
      <div key={chosen} class={`box alone ${chosen}`}>
        <Lid game={chosen} blurb />
      </div>
    );
  }
  return (
    <fieldset>
      <legend class="unseen">{t.game}</legend>
      <div class="boxes">
        {(["pick-n-choose", "pick-and-pass"] as const).map((game) => (
          <label key={game} class={`box ${game} ${game === chosen ? "on" : "off"}`}>
            <input
              type="radio"
              name="game"
              checked={game === chosen}
              onChange={() => change({ game })}
            />
            {game === chosen && <CircleCheck class="box-tick" />}
            <Lid game={game} blurb={false} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
