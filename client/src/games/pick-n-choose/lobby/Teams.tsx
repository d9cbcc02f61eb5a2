import { Shuffle } from "lucide-preact";
import { send } from "../../../connection/room";
import type { MemberView } from "../../../generated/wire";
import { change } from "../../../room/lobby/change";
import { NAME_LENGTH } from "../../../room/NameEntry";
import { Roster } from "../../../room/Roster";
import { type CurrentView, playing, useView } from "../../../room/view";
import { localName } from "../../../text/names";
import { Button } from "../../../ui/Button";
import { Entry, Select } from "../../../ui/fields";
import { PartnerSeat } from "../partner/Lobby";
import { TeamIcon } from "../Scoreboard";
import { more } from "../text/house";
import { options as t } from "../text/party";
import { TeamCount } from "./RuleFields";

/** The sides as they stand for two, three, or more players, and who starts. */
export function Teams() {
  const view = useView();
  const { room, owner } = view;
  const teams = inTeams(view);
  const players = playing(view);
  const neutral = room.lobby?.neutral ?? null;
  const { partner } = room.settings;
  const partnersGroup = partner && (neutral === null ? room.lobby?.partner_team : 1);
  const contenders = players.filter((member) => member.id !== neutral);
  const named = (members: MemberView[]) => members.map((m) => ({ value: m.id, label: m.name }));
  const groups: [string, MemberView[]][] =
    players.length === 2 && !teams && !partner
      ? [[t.duo(room.lobby?.target ?? 0), players]]
      : neutral !== null
        ? [
            [t.rivals, contenders],
            [t.neutralTitle, players.filter((member) => member.id === neutral)],
          ]
        : room.settings.team_names.map((name, team) => [
            localName(name),
            players.filter((member) => member.team === team),
          ]);
  return (
    <>
      <div class={`teams of-${groups.length}`}>
        {groups.map(([name, members], team) => (
          <section key={team} class={`panel stack team-${team}`}>
            <h2>
              {teams && <TeamIcon team={team} />} <bdi>{name}</bdi>
            </h2>
            <Roster members={members} />
            {team === partnersGroup && <PartnerSeat />}
          </section>
        ))}
      </div>
      {owner && neutral !== null && !partner && (
        <Select<number | null>
          label={t.neutral}
          options={named(players)}
          value={neutral}
          onChange={(neutral) => change({ neutral })}
        />
      )}
      {owner && players.length + Number(partner) > 2 && (
        <div class="who-starts">
          <Select<number | null>
            label={neutral === null ? t.youngest : t.youngerRival}
            options={[{ value: null, label: t.coin }, ...named(contenders)]}
            value={room.settings.youngest}
            onChange={(youngest) => change({ youngest })}
          />
          {teams && (
            <Button
              icon={Shuffle}
              label={t.shuffle}
              onClick={() => send({ type: "shuffle-teams" })}
            />
          )}
        </div>
      )}
    </>
  );
}

export const inTeams = (view: CurrentView) =>
  playing(view).length + Number(view.room.settings.partner) > 3 || view.room.settings.teams > 2;

export function TeamOptions() {
  const { teams, team_names: names } = useView().room.settings;
  return (
    <details>
      <summary>{more.teams(teams)}</summary>
      <div class="stack">
        <TeamCount teams={teams} onChange={(teams) => change({ teams })} />
        {names.map((name, team) => (
          <div key={team} class="stack">
            <h3>
              <TeamIcon team={team} /> <bdi>{localName(name)}</bdi>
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
      </div>
    </details>
  );
}
