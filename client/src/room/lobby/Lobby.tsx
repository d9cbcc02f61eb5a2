import { Play } from "lucide-preact";
import { send } from "../../connection/room";
import type { LobbyView } from "../../generated/wire";
import { useMusic } from "../../music/cue";
import { explain } from "../../text/refusals";
import { lobby as t } from "../../text/room";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/hooks";
import { Screen } from "../../ui/Screen";
import { sound } from "../../ui/sound";
import { MakeFace } from "../faces/MakeFace";
import { currentGame, screensOf } from "../gameList";
import { Invite } from "../Invite";
import { AddPlayer } from "../Menu";
import { Roster } from "../Roster";
import { RulesSheet } from "../rules/RulesSheet";
import { ownerName, people, playing, useView } from "../view";
import { ClassLinks } from "./ClassLinks";
import { GameBoxes } from "./GameBoxes";
import { PastGames } from "./PastGames";

export function Lobby() {
  const view = useView();
  const { room, you, owner, tv } = view;
  const here = people(view).length;
  useChange(here, (now, before) => now > before && sound("join"));
  useMusic("lobby");
  const { lobby } = room;
  if (!lobby) return null;
  const { classroom } = room.settings;
  const waiting = classroom
    ? t.waitingForTeacher
    : here === 0 && tv && owner
      ? t.firstIn
      : t.waitingFor(ownerName(view));
  const { LobbyChoice, LobbyOptions, LobbyTask } = screensOf(view);
  const choice = LobbyChoice && <LobbyChoice />;
  const options = LobbyOptions && <LobbyOptions />;
  const task = LobbyTask && <LobbyTask />;
  const faceless = room.members.find(({ id, face }) => you.seats.includes(id) && !face);
  const makeFace = faceless && <MakeFace player={faceless.id} />;
  if (tv) {
    const runs = owner && here > 0;
    return (
      <Screen class="lobby" untitled title={currentGame(view).box.title} hint={waiting}>
        <Invite />
        <div class={`lobby-side ${runs ? "runs" : ""}`}>
          <GameBoxes choose={runs} />
          {choice}
          <People />
          {runs ? options : task}
          {runs ? <Start lobby={lobby} /> : <p class="display centre">{waiting}</p>}
        </div>
        <RulesSheet />
      </Screen>
    );
  }
  return (
    <Screen
      class="lobby"
      untitled={owner}
      title={owner ? t.ownerTitle : you.seats.length ? t.guestTitle : t.watchingTitle}
      hint={owner ? t.ownerHint : waiting}
      dock={owner && <Start lobby={lobby} />}
    >
      {owner ? <Invite /> : task}
      {!owner && makeFace}
      {owner && room.settings.classroom && <ClassLinks />}
      <GameBoxes choose={owner} />
      {choice}
      <RulesSheet />
      <People />
      {owner && makeFace}
      {!classroom && <AddPlayer />}
      {options}
      <PastGames games={lobby.past} />
    </Screen>
  );
}

function People() {
  const view = useView();
  const { LobbyPlayers } = screensOf(view);
  const players = playing(view);
  const out = people(view).filter((member) => member.sitting_out);
  const away = players.filter((member) => !member.online);
  const leaveOut = () => away.map(({ id }) => send({ type: "sit-out", player: id, out: true }));
  return (
    <div class="lobby-people stack">
      {LobbyPlayers && players.length > 1 ? (
        <LobbyPlayers />
      ) : (
        <section class="panel stack">
          <h2>{players.length ? t.players(players.length) : t.nobody}</h2>
          <Roster members={players} />
        </section>
      )}
      {view.owner && away.length > 0 && (
        <Button onClick={leaveOut}>{t.leaveOut(away.map((member) => member.name))}</Button>
      )}
      {out.length > 0 && (
        <section class="row">
          <h2 class="muted small">{t.sittingOut}</h2>
          <Roster members={out} />
        </section>
      )}
    </div>
  );
}

function Start({ lobby }: { lobby: LobbyView }) {
  return (
    <>
      <div role="status">{lobby.obstacle && <p class="note">{explain(lobby.obstacle)}</p>}</div>
      <Button
        kind="primary"
        icon={Play}
        disabled={!!lobby.obstacle}
        onClick={() => send({ type: "start", game: lobby.next_game })}
      >
        {t.start}
      </Button>
    </>
  );
}
