import { Scoring } from "../games/pick-and-pass/Scoring";
import { ActivityTag, Etiquette } from "../games/pick-n-choose/activities";
import { howToPlay as t } from "../text/en/howToPlay";
import { useView } from "./view";

/** The rules of the game in progress, or of the one chosen in the lobby. */
export function HowToPlay() {
  const { room, table } = useView();
  const party = table ? table.type === "party-view" : room.settings.game === "pick-n-choose";
  const { activities, typing } = table?.type === "party-view" ? table.style : room.settings.style;
  return (
    <div class="stack">
      {(party ? t.party : t.draft).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {party ? (
        <>
          <h3>{t.activities}</h3>
          {activities.map((activity) => (
            <div key={activity} class="centre">
              <ActivityTag activity={activity} />
              <Etiquette activity={activity} typed={typing} />
            </div>
          ))}
        </>
      ) : table?.type === "draft-view" ? (
        <Scoring variant={table.variant} />
      ) : (
        <p>{t.scoring}</p>
      )}
    </div>
  );
}
