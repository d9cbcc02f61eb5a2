import "./draft.css";
import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { DraftView } from "../../generated/wire";
import { useMusic } from "../../music/cue";
import { Cover } from "../../room/Cover";
import { useView } from "../../room/view";
import { common } from "../../text/common";
import { Button } from "../../ui/Button";
import { useChange } from "../../ui/hooks";
import { announce } from "../../ui/notices";
import { sound } from "../../ui/sound";
import { Classroom } from "./Classroom";
import { Picking } from "./Picking";
import { Result } from "./Result";
import { draft as t } from "./text/draft";

/** `game` is null for a screen that watches a class's several tables. */
export function Draft({ game }: { game: DraftView | null }) {
  const { you } = useView();
  const [changing, setChanging] = useState<number | null>(null);
  useChange(`${you.player} ${game?.round}`, () => setChanging(null));
  useTableTalk(game);
  useMusic(game?.outcome ? "win" : "thinking");

  const covered = you.player === null;
  if (covered && changing !== null) {
    return (
      <Cover player={changing}>
        <Button onClick={() => setChanging(null)}>{common.cancel}</Button>
      </Cover>
    );
  }
  const changes = covered && game && <SecondThoughts game={game} onChoose={setChanging} />;
  if (you.pass_to !== null) return <Cover player={you.pass_to}>{changes}</Cover>;
  if (game === null) return <Classroom />;
  if (game.outcome) return <Result game={game} outcome={game.outcome} />;
  return <Picking game={game}>{changes}</Picking>;
}

/** On a shared device, a way back to each hand that has been picked from. */
function SecondThoughts({ game, onChoose }: { game: DraftView; onChoose(player: number): void }) {
  const { you, name } = useView();
  const done = game.seats.filter(({ player, picked }) => picked && you.seats.includes(player));
  if (done.length === 0) return null;
  return (
    <div class="row centre">
      {done.map(({ player }) => (
        <Button key={player} kind="quiet" icon={Undo2} onClick={() => onChoose(player)}>
          {t.changePick(name(player))}
        </Button>
      ))}
    </div>
  );
}

/** What can be heard of the table: cards going down, turning over and sliding on. */
function useTableTalk(game: DraftView | null) {
  const { name } = useView();
  useChange(game, (now, before) => {
    if (!now || !before || now.seats[0]?.player !== before.seats[0]?.player) return;
    const picks = (view: DraftView) => view.seats.filter((seat) => seat.picked).length;
    if (now.round === before.round) {
      if (picks(now) > picks(before)) sound("join");
      return;
    }
    sound("flip");
    sound("pass", 0.3);
    const turned = now.seats.map(({ player, kept }) =>
      t.kept(name(player), kept[now.round - 2] ?? ""),
    );
    announce(turned.join(" "));
  });
}
