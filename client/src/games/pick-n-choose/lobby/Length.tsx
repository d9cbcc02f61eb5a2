import "./options.css";
import { Armchair, Package, Rabbit } from "lucide-preact";
import type { HouseRules } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { playing, useView } from "../../../room/view";
import { lengths as t } from "../text/house";
import { LENGTHS, type Length, lengthOf, minutesFor } from "./lengths";
import { rulesInWords } from "./RuleFields";

const ICONS = { quick: Rabbit, box: Package, relaxed: Armchair };

/** The owner chooses a length, and everyone else is told which. */
export function LengthChoice() {
  const view = useView();
  const { settings } = view.room;
  const players = playing(view).length + Number(settings.partner);
  const sides = players === 2 && settings.teams === 2 ? 1 : settings.teams;
  const about = (rules: HouseRules) => {
    const minutes = minutesFor(rules, sides);
    return minutes === null ? null : t.about(minutes);
  };
  const chosen = lengthOf(settings);
  const summary = (
    <p class="length-chosen">
      <b class="display">{chosen ? t.names[chosen] : t.custom}</b>
      <span>{[rulesInWords(settings), about(settings)].filter(Boolean).join(" · ")}</span>
    </p>
  );
  if (!view.owner || (view.tv && playing(view).length === 0)) return summary;
  return (
    <fieldset class="lengths">
      <legend class="unseen">{t.title}</legend>
      <div class="tiles">
        {(Object.keys(LENGTHS) as Length[]).map((length) => {
          const Icon = ICONS[length];
          return (
            <label key={length} class={`option ${length === chosen ? "on" : ""}`}>
              <input
                type="radio"
                name="length"
                checked={length === chosen}
                onChange={() => change(LENGTHS[length])}
              />
              <Icon />
              {t.names[length]} <small>{about(LENGTHS[length])}</small>
            </label>
          );
        })}
      </div>
      {chosen ? <p class="muted small centre">{rulesInWords(settings)}</p> : summary}
    </fieldset>
  );
}
