import { Globe, Sofa, X } from "lucide-preact";
import type { Activity } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { playing, useView } from "../../../room/view";
import { Choice, Toggle } from "../../../ui/fields";
import { ACTIVITIES, ActivityIcon, tint } from "../activities";
import { CallWarning } from "../calls";
import { PartnerSwitch } from "../partner/Lobby";
import { AboutPartner } from "../partner/Notes";
import { more } from "../text/house";
import { activities, options as t } from "../text/party";
import { TurnFields } from "./RuleFields";
import { TeamOptions } from "./Teams";
import { Words, WordsNeeded } from "./Words";

/** Everything but the game's length, behind one control. Only warnings stand outside it. */
export function PartyOptions() {
  const view = useView();
  const { room, owner } = view;
  const { place } = room.settings;
  if (!owner || !room.lobby) return null;
  // A small party may need the partner to play at all.
  const few = playing(view).length < 4;
  return (
    <>
      {few && <PartnerSwitch />}
      <AboutPartner />
      <details class="panel more">
        <summary>
          {more.title}
          <small class="muted">{more[place]}</small>
        </summary>
        <Choice<typeof place>
          label={t.place}
          value={place}
          options={[
            { value: "together", label: t.places.together, icon: Sofa },
            { value: "apart", label: t.places.apart, icon: Globe },
          ]}
          onChange={(place) => change({ place })}
        />
        {!few && <PartnerSwitch />}
        <div class="more-sections">
          <Words lobby={room.lobby} />
          <TeamOptions />
          <details>
            <summary>{more.rules}</summary>
            <div class="stack">
              <TurnFields rules={room.settings} onChange={change} />
            </div>
          </details>
          <Activities />
        </div>
      </details>
      <CallWarning />
      <WordsNeeded lobby={room.lobby} />
    </>
  );
}

function Activities() {
  const { style } = useView().room.settings;
  const flip = (flipped: Activity) =>
    change({
      activities: ACTIVITIES.filter((a) => style.activities.includes(a) !== (a === flipped)),
    });
  return (
    <details>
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
  );
}
