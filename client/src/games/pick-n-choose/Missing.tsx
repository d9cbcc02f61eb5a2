import { DoorOpen } from "lucide-preact";
import { EndGame } from "../../room/EndGame";
import { Player } from "../../room/Player";
import { Roster } from "../../room/Roster";
import { Button } from "../../ui/Button";
import { Screen } from "../../ui/Screen";
import { Latecomers } from "./Appointing";
import { Scoreboard } from "./Scoreboard";
import { useTable } from "./table";
import { missing as t } from "./text/party";

/** A turn that has lost its Host or its guessers. The cards stay hidden while the sand waits. */
export function Missing() {
  const { game, room, name, sideName, offers, play, tv } = useTable();
  const begun = game.phase.type === "performing";
  const hosts = offers("name-host");
  const [end] = offers("end-turn");
  const side = game.sides[game.side];
  const away = room.members.filter(
    ({ id }) => side?.away.includes(id) || (id === game.neutral && !game.guessers.includes(id)),
  );
  const teams = game.neutral === null && game.sides.length > 1;
  const title =
    game.missing === "host"
      ? t.host(name(game.host))
      : teams
        ? t.short(sideName(game.side))
        : t.waitingFor(away.map((member) => member.name));
  function hint() {
    if (game.missing === "players")
      return begun ? t.waitOrEnd : teams ? t.joinOrSkip : t.waitOrSkip;
    if (hosts.length === 0) return t.theyChoose(sideName(game.side));
    return begun ? t.replaceOrEnd : t.replace;
  }
  const dock = end && <Button onClick={() => play(end)}>{begun ? t.end : t.skip}</Button>;
  return (
    <Screen class="party" top={<Scoreboard />} title={title} hint={hint()} dock={dock}>
      {tv && <DoorOpen class="emblem" />}
      {hosts.map((move) => (
        <Button key={move.host} kind="primary" onClick={() => play(move)}>
          <Player id={move.host} /> <span class="unseen">{t.takesOver}</span>
        </Button>
      ))}
      {game.missing === "players" && (
        <>
          <div class="row centre">
            <Roster members={away} />
          </div>
          <Latecomers />
          <EndGame kind="quiet" />
        </>
      )}
    </Screen>
  );
}
