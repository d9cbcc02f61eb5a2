import { PenLine, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { send } from "../../../connection/room";
import type { MemberView } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { NAME_LENGTH } from "../../../room/NameEntry";
import { Roster } from "../../../room/Roster";
import { playing, useView } from "../../../room/view";
import { Button } from "../../../ui/Button";
import { Entry, Select } from "../../../ui/fields";
import { Sheet } from "../../../ui/Sheet";
import { TeamIcon } from "../Scoreboard";
import { options as t } from "../text/party";

/** The sides as they stand for two, three, or more players, and who starts. */
export function Teams() {
  const view = useView();
  const { room, owner } = view;
  const [naming, setNaming] = useState(false);
  const players = playing(view);
  const neutral = room.lobby?.neutral ?? null;
  const contenders = players.filter((member) => member.id !== neutral);
  const named = (members: MemberView[]) => members.map((m) => ({ value: m.id, label: m.name }));
  const groups: [string, MemberView[]][] =
    players.length === 2
      ? [[t.duo, players]]
      : neutral !== null
        ? [
            [t.rivals, contenders],
            [t.neutralTitle, players.filter((member) => member.id === neutral)],
          ]
        : room.settings.team_names.map((name, team) => [
            name,
            players.filter((member) => member.team === team),
          ]);
  return (
    <>
      <div class="teams">
        {groups.map(([name, members], team) => (
          <section key={team} class={`panel stack team-${team}`}>
            <h2>
              {players.length > 3 && <TeamIcon team={team} />} <bdi>{name}</bdi>
            </h2>
            <Roster members={members} />
          </section>
        ))}
      </div>
      {owner && players.length > 3 && (
        <div class="row centre">
          <Button kind="quiet" icon={Shuffle} onClick={() => send({ type: "shuffle-teams" })}>
            {t.shuffle}
          </Button>
          <Button kind="quiet" icon={PenLine} onClick={() => setNaming(true)}>
            {t.teamNames}
          </Button>
        </div>
      )}
      {owner && neutral !== null && (
        <Select<number | null>
          label={t.neutral}
          options={named(players)}
          value={neutral}
          onChange={(neutral) => change({ neutral })}
        />
      )}
      {owner && players.length > 2 && (
        <Select<number | null>
          label={neutral === null ? t.youngest : t.youngerRival}
          options={[{ value: null, label: t.coin }, ...named(contenders)]}
          value={room.settings.youngest}
          onChange={(youngest) => change({ youngest })}
        />
      )}
      {naming && <TeamNames onClose={() => setNaming(false)} />}
    </>
  );
}

function TeamNames({ onClose }: { onClose(): void }) {
  const names = useView().room.settings.team_names;
  return (
    <Sheet title={t.teamNames} onClose={onClose}>
      {names.map((name, team) => (
        <div key={team} class="stack">
          <h3>
            <TeamIcon team={team} /> <bdi>{name}</bdi>
          </h3>
          <Entry
            label={t.teamName(team)}
            action={t.save}
            maxLength={NAME_LENGTH}
            capitals="words"
            onEnter={(typed) =>
              change({ team_names: names.map((old) => (old === name ? typed : old)) })
            }
          />
        </div>
      ))}
    </Sheet>
  );
}
