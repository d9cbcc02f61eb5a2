import { Crown, DoorOpen, EyeOff, House, KeyRound, Trophy, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../connection/room";
import { LanguageChoice } from "../language/LanguageChoice";
import { go } from "../route";
import { common } from "../text/common";
import { joining, room as roomText, menu as t } from "../text/room";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { Confirm, Sheet } from "../ui/Sheet";
import { Claim } from "./Claim";
import { EndGame } from "./EndGame";
import { screensOf } from "./gameList";
import { NameEntry } from "./NameEntry";
import { Roster } from "./Roster";
import { people, useView } from "./view";

const HideList = lazy(() => import("./hiding/HideList").then((code) => code.HideList));

export function Menu({ onClose }: { onClose(): void }) {
  const view = useView();
  const { room, you, owner } = view;
  const [reading, setReading] = useState(false);
  const { RulesFilm, HowToPlay, MenuItems } = screensOf(view);
  const [hiding, setHiding] = useState(false);
  if (hiding && owner) {
    return (
      <Sheet key="hiding" title={t.hideSomething} onClose={onClose}>
        <HideList />
      </Sheet>
    );
  }
  return (
    <Sheet title={roomText.title(room.code)} onClose={onClose}>
      {owner && room.lobby?.next_game !== 1 && (
        <Button icon={EyeOff} onClick={() => setHiding(true)}>
          {t.hideSomething}
        </Button>
      )}
      {HowToPlay && (
        <details class="panel" onToggle={(event) => setReading(event.currentTarget.open)}>
          <summary>{t.howToPlay}</summary>
          <div class="stack">
            {reading && RulesFilm && <RulesFilm />}
            {reading && <HowToPlay game={view.table as never} />}
          </div>
        </details>
      )}
      <h3>{t.people(people(view).length)}</h3>
      <Roster members={room.members.filter((m) => m.device !== null || !m.online)} />
      <AddPlayer />
      {MenuItems && <MenuItems />}
      {you.may.includes("take-controls") && <TakeControls />}
      <Claim />
      {owner && room.lobby && (
        <Toggle
          label={t.classroom}
          hint={t.classroomHint}
          on={room.settings.classroom}
          onChange={(classroom) => send({ type: "change-settings", classroom })}
        />
      )}
      {owner && room.lobby && !room.settings.classroom && (
        <Toggle
          label={t.maskRude}
          hint={t.maskRudeHint}
          on={room.settings.mask_rude}
          onChange={(mask_rude) => send({ type: "change-settings", mask_rude })}
        />
      )}
      {owner && (
        <Toggle
          label={t.lock}
          hint={t.lockHint}
          on={room.locked}
          onChange={(locked) => send({ type: "lock", locked })}
        />
      )}
      {you.bans > 0 && (
        <Button icon={DoorOpen} onClick={() => send({ type: "lift-bans" })}>
          {t.liftBans}
        </Button>
      )}
      <EndGame kind="danger" onEnd={onClose} />
      {owner && !view.tv && room.lobby && (
        <Button kind="quiet" icon={Trophy} onClick={() => go("nights")}>
          {common.nights}
        </Button>
      )}
      {!view.tv && (
        <Button kind="quiet" icon={KeyRound} onClick={() => go("device")}>
          {common.privateLink}
        </Button>
      )}
      <Button kind="quiet" icon={House} onClick={() => go()}>
        {t.leavePage}
      </Button>
      <LanguageChoice />
    </Sheet>
  );
}

export function AddPlayer() {
  const { you } = useView();
  const [open, setOpen] = useState(false);
  if (!you.may.includes("join")) return null;
  if (!open) {
    return (
      <Button kind="quiet" icon={UserPlus} onClick={() => setOpen(true)}>
        {t.addPlayer}
      </Button>
    );
  }
  return (
    <div class="stack">
      <NameEntry label={you.seats.length ? t.theirName : joining.name} action={t.add} />
      <p class="muted small">{t.addHint}</p>
    </div>
  );
}

/** For a TV that has given its room away, this undoes the gift. */
function TakeControls() {
  const { room, tv } = useView();
  const [asking, setAsking] = useState(false);
  const take = () => send({ type: "take-controls" });
  return (
    <>
      <Button icon={Crown} onClick={tv && !room.claimable ? () => setAsking(true) : take}>
        {t.takeControls}
      </Button>
      {asking && (
        <Confirm
          question={t.takeRoomBack}
          action={t.takeControls}
          onConfirm={take}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
