import "./lobby.css";
import { Play } from "lucide-preact";
import { send } from "../../connection/room";
import { DraftOptions } from "../../games/pick-and-pass/DraftOptions";
import { PartyOptions } from "../../games/pick-n-choose/lobby/PartyOptions";
import { Teams } from "../../games/pick-n-choose/lobby/Teams";
import { WordsWanted } from "../../games/pick-n-choose/lobby/Words";
import type { LobbyView } from "../../generated/wire";
import { common } from "../../text/en/common";
import { explain } from "../../text/en/refusals";
import { lobby as t } from "../../text/en/room";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/hooks";
import { Screen } from "../../ui/Screen";
import { sound } from "../../ui/sound";
import { Invite } from "../Invite";
import { AddPlayer } from "../Menu";
import { Roster } from "../Roster";
import { ownerName, people, playing, useView } from "../view";
import { GameBoxes } from "./GameBoxes";
import { PastGames } from "./PastGames";

export function Lobby() {
  const view = useView();
  const { room, you, owner, tv } = view;
  const here = people(view).length;
  useChange(here, (now, before) => now > before && sound("join"));
  const { lobby, settings } = room;
  if (!lobby) return null;
  const waiting = here === 0 && tv ? t.firstIn : t.waitingFor(ownerName(view));
  const options = settings.game === "pick-n-choose" ? <PartyOptions /> : <DraftOptions />;
  if (tv) {
    const runs = owner && here > 0;
    return (
      <Screen class="lobby" untitled title={common.games[settings.game]} hint={waiting}>
        <Invite />
        <div class={`lobby-side ${runs ? "runs" : ""}`}>
          <GameBoxes choose={runs} />
          <People />
          {runs ? options : <WordsWanted />}
          {runs ? <Start lobby={lobby} /> : <p class="display centre">{waiting}</p>}
        </div>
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
      {owner ? <Invite /> : <WordsWanted />}
      <GameBoxes choose={owner} />
      <People />
      <AddPlayer />
      {options}
      <PastGames games={lobby.past} />
    </Screen>
  );
}

function People() {
  const view = useView();
  const players = playing(view);
  const out = people(view).filter((member) => member.sitting_out);
  const away = players.filter((member) => !member.online);
  const leaveOut = () => away.map(({ id }) => send({ type: "sit-out", player: id, out: true }));
  return (
    <div class="lobby-people stack">
      {view.room.settings.game === "pick-n-choose" && players.length > 1 ? (
        <Teams />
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
