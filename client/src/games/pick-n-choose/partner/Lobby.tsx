import { Bot } from "lucide-preact";
import { change } from "../../../room/lobby/change";
import { playing, useView } from "../../../room/view";
import { Toggle } from "../../../ui/fields";
import { partner as t } from "../text/partner";

export function PartnerSwitch() {
  const view = useView();
  const { partner, teams } = view.room.settings;
  const people = playing(view).length;
  const role = people > 2 || teams > 2 ? "teammate" : people === 2 ? "neutral" : "partner";
  return (
    <Toggle
      label={t.add}
      hint={t.roles[role]}
      on={partner}
      onChange={(partner) => change({ partner })}
    />
  );
}

/** Its place among the sides. It is no member of the room until the game starts. */
export const PartnerSeat = () => (
  <span class="partner-seat">
    <Bot /> {t.name}
  </span>
);
