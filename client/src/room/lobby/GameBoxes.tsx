import { CircleCheck } from "lucide-preact";
import { lobby as t } from "../../text/room";
import { type Box, gameOf, games } from "../gameList";
import { useView } from "../view";
import { change } from "./change";

function BoxLabel({ box, blurb }: { box: Box; blurb: boolean }) {
  return (
    <>
      <span class="box-art">
        {box.icons.map((Icon) => (
          <Icon key={Icon} />
        ))}
      </span>
      <span class="box-name display">{box.title}</span>
      <span class="box-text">{blurb ? box.blurb : box.facts}</span>
    </>
  );
}

/** The games' boxes to choose from, or just the chosen one. */
export function GameBoxes({ choose }: { choose: boolean }) {
  const chosen = useView().room.settings.game;
  if (!choose) {
    const { box } = gameOf(chosen);
    return (
      <div key={chosen} class="box alone" style={{ "--tint": box.colour }}>
        <BoxLabel box={box} blurb />
      </div>
    );
  }
  return (
    <fieldset>
      <legend class="unseen">{t.game}</legend>
      <div class="boxes">
        {games.map(({ id: game, box }) => (
          <label
            key={game}
            class={`box ${game === chosen ? "on" : "off"}`}
            style={{ "--tint": box.colour }}
          >
            <input
              type="radio"
              name="game"
              checked={game === chosen}
              onChange={() => change({ game })}
            />
            {game === chosen && <CircleCheck class="box-tick" />}
            <BoxLabel box={box} blurb={false} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
