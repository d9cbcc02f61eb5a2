import { Check, Trophy, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confetti, CountUp, signed } from "../../../ui/cheer";
import { Screen } from "../../../ui/Screen";
import { Confirm } from "../../../ui/Sheet";
import { companion as t } from "../text/companion";
import { house } from "../text/house";
import { party } from "../text/party";
import { Keypad } from "./Keypad";
import { NewPad } from "./NewPad";
import { type Pad, tally } from "./pad";
import { Rounds } from "./Rounds";
import { NEW_TURN, type Saved, type ToolProps, write } from "./saved";
import { Sand } from "./Timer";

const undo = ({ pad }: Saved) => ({
  pad: pad && { ...pad, marks: pad.marks.slice(0, -1) },
  // A steal belongs to its own turn.
  ...(pad?.marks.at(-1) === "end" && { stealing: false }),
});

export function ScorePad({ saved, change }: ToolProps) {
  const [last, setLast] = useState<Pad | null>(null);
  const [asking, setAsking] = useState(false);
  const { pad } = saved;
  if (!pad) return <NewPad last={last} saved={saved} change={change} />;

  const { names, marks } = pad;
  const game = tally(pad);
  const { totals, ended, round, rounds, side, target, over, winner } = game;
  const restart = () => {
    setAsking(false);
    setLast(pad);
    // After the end, a spin or a running timer is the next game's already.
    change({ ...(!over && NEW_TURN), pad: null });
  };
  const newGame = () => (marks.length ? setAsking(true) : restart());
  const question = asking && (
    <Confirm
      question={t.abandon}
      action={t.again}
      onConfirm={restart}
      onClose={() => setAsking(false)}
    />
  );
  const dock = (
    <div class="row companion-actions">
      <Button icon={Undo2} disabled={!marks.length} onClick={() => change(undo)}>
        {t.undo}
      </Button>
      <Button
        grow
        kind="primary"
        icon={over ? undefined : Check}
        key={ended}
        onClick={over ? newGame : () => change(write("end"))}
      >
        {over ? t.again : t.endTurn}
      </Button>
    </div>
  );

  if (over) {
    const points = signed(totals[winner ?? 0] ?? 0);
    const together = winner === null ? t.fellShort : t.reached;
    return (
      <Screen
        top={winner !== null && <Trophy class="companion-trophy" />}
        title={target === null ? t.wins(names[winner ?? 0] ?? "") : together}
        hint={target === null ? t.winsHint(points) : t.outOf(points, target)}
        dock={dock}
      >
        {winner !== null && <Confetti />}
        <Rounds names={names} game={game} />
        {question}
      </Screen>
    );
  }

  const hint = game.spin.wheel === "doubled" ? t.doubledHint : t.turnHint;
  return (
    <Screen title={t.turnOf(names[side] ?? "")} hint={hint(party.turn(round, rounds))} dock={dock}>
      <div class="row companion-totals">
        {totals.map((total, at) => (
          <p key={at} class="grow display" style={{ background: `var(--team-${at})` }}>
            <span>{names[at]}</span>{" "}
            <b>
              <CountUp value={total} />
            </b>
            {target !== null && <span>{party.target(target)}</span>}
          </p>
        ))}
        {saved.timer && "ends" in saved.timer && <Sand saved={saved} />}
      </div>
      <Keypad key={ended} names={names} turn={game} stealing={saved.stealing} change={change} />
      <Rounds names={names} game={game} />
      {round < rounds && (
        <Button kind="quiet" onClick={() => change(write("last-round"))}>
          {house.callLastRound}
        </Button>
      )}
      <Button kind="quiet" onClick={newGame}>
        {t.again}
      </Button>
      {question}
    </Screen>
  );
}
