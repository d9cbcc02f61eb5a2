import { Globe, Sofa, X } from "lucide-preact";
import type { Activity } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { useView } from "../../../room/view";
import { Choice, Toggle } from "../../../ui/fields";
import { ACTIVITIES, ActivityIcon, tint } from "../activities";
import { CallWarning } from "../calls";
import { activities, options as t } from "../text/party";
import { Words } from "./Words";

export function PartyOptions() {
  const { room, owner } = useView();
  const { place, style } = room.settings;
  const flip = (flipped: Activity) =>
    change({
      activities: ACTIVITIES.filter((a) => style.activities.includes(a) !== (a === flipped)),
    });
  return (
    <>
      {owner && (
        <Choice<typeof place>
          label={t.place}
          value={place}
          options={[
            { value: "together", label: t.places.together, icon: Sofa },
            { value: "apart", label: t.places.apart, icon: Globe },
          ]}
          onChange={(place) => change({ place })}
        />
      )}
      <CallWarning />
      {owner && (
        <details class="panel">
          <summary>{t.activities(style.activities.length)}</summary>
          <div class="stack">
            <p class="muted small">{t.switchOff}</p>
            <div class="prices">
              {ACTIVITIES.map((activity) => {
                const on = style.activities.includes(activity);
                return (
                  <button
                    key={activity}
                    type="button"
                    style={tint(activity)}
                    aria-pressed={on}
                    onClick={() => flip(activity)}
                  >
                    {on ? <ActivityIcon activity={activity} /> : <X />}
                    <span>{activities[activity].name}</span>
                  </button>
                );
              })}
            </div>
            {(["props", "typing", "calls"] as const).map((setting) => (
              <Toggle
                key={setting}
                label={t[setting]}
                hint={t[`${setting}Hint`]}
                on={style[setting]}
                onChange={(on) => change({ [setting]: on })}
              />
            ))}
          </div>
        </details>
      )}
      <Words />
    </>
  );
}
