import "./classroom.css";
import { Check, Ellipsis, Trophy } from "lucide-preact";
import type { TableProgress } from "../../generated/wire";
import { AfterGame } from "../../room/AfterGame";
import { Player } from "../../room/Player";
import { useView } from "../../room/view";
import { Confetti } from "../../ui/cheer";
import { useChange } from "../../ui/hooks";
import { Screen } from "../../ui/Screen";
import { sound } from "../../ui/sound";
import { DebriefButton } from "./DebriefButton";
import { StandIns } from "./StandIns";
import { roundsOf } from "./seating";
import { draft, result, classroom as t } from "./text/draft";

/** Every table at once, for the TV and for anyone who has no table. */
export function Classroom() {
  const { room, you, tv, owner, name, member } = useView();
  const over = room.match?.over;
  const finished = you.progress.filter((table) => table.outcome).length;
  useChange(finished, () => over || sound("right"));

  function summary() {
    const seats = you.progress.flatMap(({ players, points }) =>
      players.map((player, seat) => ({ player, points: points[seat] ?? 0 })),
    );
    const all = seats.filter(({ player }) => !member(player)?.bot);
    if (all.length === 0) return undefined;
    const best = Math.max(...all.map(({ points }) => points));
    const names = all.filter(({ points }) => points === best).map(({ player }) => name(player));
    const mean = all.reduce((sum, { points }) => sum + points, 0) / all.length;
    const aside = all.length < seats.length ? [t.withoutBots] : [];
    return [t.best(names, best), t.mean(mean), ...aside].join(" ");
  }

  const late = you.seats.length > 0;
  return (
    <Screen
      class="classroom wide"
      title={over ? t.over : t.playing(finished, you.progress.length)}
      hint={over ? summary() : late ? draft.late : t.playingHint}
      dock={over && (!tv || owner) && <AfterGame />}
    >
      {over && <Confetti />}
      <Tables />
    </Screen>
  );
}

export function Tables() {
  const { you } = useView();
  const running = you.progress.filter((table) => !table.outcome);
  const seats = Math.max(...you.progress.map(({ players }) => players.length));
  const columns = bestColumns(you.progress.length, seats);
  const rows = Math.ceil(you.progress.length / columns);
  return (
    <>
      <StandIns players={running.flatMap(({ players }) => players)} />
      <div class="tables" style={{ "--columns": columns, "--rows": rows, "--seats": seats }}>
        <ul>
          {you.progress.map((table, place) => (
            <Table key={place} table={table} place={place} />
          ))}
        </ul>
      </div>
    </>
  );
}

/** The number of columns that lets a TV's letters be largest. See classroom.css. */
function bestColumns(tables: number, seats: number): number {
  const letter = (columns: number) =>
    Math.min(70 / (columns * 12), 30 / (Math.ceil(tables / columns) * (seats * 1.35 + 3.6)));
  const choices = Array.from({ length: tables }, (_, place) => place + 1);
  return choices.reduce((best, columns) => (letter(columns) > letter(best) ? columns : best), 1);
}

function Table({ table, place }: { table: TableProgress; place: number }) {
  const { room, member } = useView();
  const { outcome, round } = table;
  const rounds = roundsOf(room.settings.variant);
  const lines = table.players.map((player, seat) => ({
    player,
    seat,
    points: table.points[seat] ?? 0,
  }));
  if (outcome) lines.sort((a, b) => b.points - a.points);

  function mark(seat: number, player: number) {
    if (outcome) return outcome.winners.includes(seat) ? ([Trophy, result.winner] as const) : null;
    if (table.picked[seat]) return [Check, draft.picked] as const;
    return member(player)?.online ? ([Ellipsis, draft.picking] as const) : null;
  }

  return (
    <li class="class-table" style={{ "--done": outcome ? 1 : (round - 1) / rounds }}>
      <header>
        <h2>{draft.table(place + 1)}</h2>
        {outcome ? (
          outcome.reason === "ended-early" ? (
            <span>{result.endedEarly}</span>
          ) : (
            <DebriefButton
              game={room.match?.number ?? 0}
              table={place}
              numbered
              brief
              kind="quiet"
            />
          )
        ) : (
          <span>{t.round(round, rounds)}</span>
        )}
      </header>
      <ul>
        {lines.map(({ player, seat, points }) => {
          const [Icon, meaning] = mark(seat, player) ?? [];
          return (
            <li key={player} class={Icon === Trophy ? "won" : Icon === Check ? "done" : ""}>
              <span>{Icon && <Icon role="img" aria-hidden={false} aria-label={meaning} />}</span>
              <bdi>
                <Player id={player} plain />
              </bdi>
              <b>{points}</b>
            </li>
          );
        })}
      </ul>
    </li>
  );
}
