import { ArrowLeftRight, Bot, Crown, Eraser, MessageSquareOff, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../connection/room";
import type { MemberView, RoomCommand } from "../generated/wire";
import { localName } from "../text/names";
import { faces, menu as t } from "../text/room";
import { Button } from "../ui/Button";
import { Entry, Select } from "../ui/fields";
import { Confirm, Sheet } from "../ui/Sheet";
import { MakeFace } from "./faces/MakeFace";
import { screensOf } from "./gameList";
import { NAME_LENGTH } from "./NameEntry";
import { Player } from "./Player";
import { people, useView } from "./view";

/** A list of people. The owner can tap anyone for options, and a guest can tap their own seats. */
export function Roster({ members }: { members: MemberView[] }) {
  const { you, owner, member } = useView();
  const [chosen, setChosen] = useState<number | null>(null);
  const open = member(chosen);
  return (
    <>
      <ul class="roster row">
        {members.map(({ id }) => (
          <li key={id}>
            {owner || you.seats.includes(id) ? (
              <button type="button" aria-haspopup="dialog" onClick={() => setChosen(id)}>
                <Player id={id} badges />
              </button>
            ) : (
              <Player id={id} badges />
            )}
          </li>
        ))}
      </ul>
      {open && <MemberSheet member={open} onClose={() => setChosen(null)} />}
    </>
  );
}

function MemberSheet({ member, onClose }: { member: MemberView; onClose(): void }) {
  const view = useView();
  const { room, you, owner, tv } = view;
  const [removing, setRemoving] = useState(false);
  const player = member.id;
  const act = async (command: RoomCommand) => {
    const done = await send(command);
    if (done) onClose();
    return done;
  };
  const own = you.seats.includes(player);
  const removal = own ? t.leave : member.device === null ? t.removeWords : t.remove;
  if (removing) {
    // Otherwise the room would wait for the controls until the server misses its owner.
    const goes = owner && own && you.seats.length === 1 && !room.settings.classroom;
    const heir = goes ? people(view).find((m) => m.online && m.id !== player) : undefined;
    const remove = async () => {
      await send({ type: "remove", player });
      if (heir) send({ type: "give-controls", player: heir.id });
    };
    const question = own ? t.removeQuestion(member.name) : t.eraseQuestion(member.name);
    return (
      <Confirm
        question={heir ? t.leaveQuestion(heir.name) : question}
        action={removal}
        onConfirm={remove}
        onClose={onClose}
      />
    );
  }
  const holders = new Map(people(view).map((m) => [m.device ?? 0, t.deviceOf(m.name)]));
  if (!tv) holders.set(you.device, t.thisDevice);
  holders.delete(member.device ?? 0);
  const moveSeat = owner && holders.size > 0 && (
    <Select
      label={t.moveSeat}
      value={0}
      options={[[0, t.choose] as const, ...holders].map(([value, label]) => ({ value, label }))}
      onChange={(device) => device && act({ type: "hand-seat", player, device })}
    />
  );
  const rename = you.may_rename && (
    <Entry
      label={t.newName}
      action={t.rename}
      maxLength={NAME_LENGTH}
      capitals="words"
      onEnter={(name) => act({ type: "rename", player, name })}
    />
  );
  const resetFace = member.face !== null && (
    <Button icon={Eraser} onClick={() => act({ type: "reset-face", player })}>
      {faces.reset}
    </Button>
  );
  const remove = (
    <Button kind="danger" icon={UserMinus} onClick={() => setRemoving(true)}>
      {removal}
    </Button>
  );
  if (member.device === null) {
    return (
      <Sheet title={member.name} onClose={onClose}>
        {resetFace}
        {rename}
        {moveSeat}
        {remove}
      </Sheet>
    );
  }
  const { inTeams, botsStandIn } = screensOf(view);
  const teams = room.lobby && inTeams?.(view) ? room.settings.team_names.map(localName) : [];
  const replaceable = !room.lobby && botsStandIn && !member.bot;
  const out = !member.sitting_out && !(member.bot && !room.lobby);
  return (
    <Sheet title={member.name} onClose={onClose}>
      {room.lobby && <MakeFace player={player} onOpen={onClose} />}
      {teams.map(
        (name, team) =>
          team !== member.team && (
            <Button
              key={name}
              icon={ArrowLeftRight}
              onClick={() => act({ type: "set-team", player, team })}
            >
              {t.moveTeam(name)}
            </Button>
          ),
      )}
      {owner && replaceable ? (
        <Button icon={Bot} onClick={() => act({ type: "hand-seat-to-bot", player })}>
          {t.toBot}
        </Button>
      ) : (
        <Button onClick={() => act({ type: "sit-out", player, out })}>
          {out ? t.sitOut : t.sitIn}
        </Button>
      )}
      {resetFace}
      {rename}
      {moveSeat}
      {owner && !own && (
        <Button icon={Crown} onClick={() => act({ type: "give-controls", player })}>
          {t.giveControls}
        </Button>
      )}
      {owner && (member.muted || !own) && (
        <Button
          icon={MessageSquareOff}
          onClick={() => act({ type: "mute", player, muted: !member.muted })}
        >
          {member.muted ? t.unmutePlayer : t.mutePlayer}
        </Button>
      )}
      {remove}
    </Sheet>
  );
}
