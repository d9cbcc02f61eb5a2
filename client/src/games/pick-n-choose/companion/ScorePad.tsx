import { Check, Trophy, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confetti, CountUp, signed } from "../../../ui/cheer";
import { Choice, Entry, Toggle } from "../../../ui/fields";
import { toast } from "../../../ui/notices";
import { Screen } from "../../../ui/Screen";
import { Confirm } from "../../../ui/Sheet";
import { sound } from "../../../ui/sound";
import { companion as t } from "../text/companion";
import { party } from "../text/party";
import { NewPad } from "./NewPad";
import { type Mark, type Pad, PENALTY, TARGET, TURNS_EACH, tally } from "./pad";
import { FULL, SECTORS, type ToolProps } from "./saved";
import { Sand } from "./Timer";

const PRICES = Array.from({ length: 15 }, (_, place) => 10 * (place + 1));

export function ScorePad({ saved, change }: ToolProps) {
  const [last, setLast] = useState<Pad | null>(null);
  const [asking, setAsking] = useState(false);
  const { pad } = saved;
  if (!pad) return <NewPad last={last} onBegin={(next) => change({ pad: next })} />;

  const { names, marks } = pad;
  const { totals, ended, round, side, over, winner } = tally(pad);
  const marked = (mark: Mark) => ({ pad: { ...pad, marks: [...marks, mark] } });
  const endTurn = () => change({ ...marked("end"), timer: FULL, stop: null });
  const restart = () => {
    setLast(pad);
    change({ pad: null, timer: FULL, stop: null });
  };
  const dock = (
    <div class="row companion-actions">
      <Button
        icon={Undo2}
        disabled={!marks.length}
        onClick={() => change({ pad: { ...pad, marks: marks.slice(0, -1) } })}
      >
        {t.undo}
      </Button>
      <Button
        grow
        kind="primary"
        icon={over ? undefined : Check}
        key={ended}
        onClick={over ? restart : endTurn}
      >
        {over ? t.again : t.endTurn}
      </Button>
    </div>
  );

  if (over) {
    const [best = "", other] = [...totals].sort((a, b) => b - a).map(signed);
    const together = winner === null ? t.fellShort : t.reached;
    return (
      <Screen
        top={winner !== null && <Trophy class="companion-trophy" />}
        title={other ? t.wins(names[winner ?? 0] ?? "") : together}
        hint={other ? t.winsHint(best, other) : t.outOf(best, TARGET)}
        dock={dock}
      >
        {winner !== null && <Confetti />}
        <Rounds pad={pad} />
      </Screen>
    );
  }

  const sector = saved.stop === null ? undefined : SECTORS[saved.stop];
  return (
    <Screen
      class="companion-pad"
      title={t.turnOf(names[side] ?? "")}
      hint={t.turnHint(party.turn(round + 1, TURNS_EACH))}
      dock={dock}
    >
      <div class="row companion-totals">
        {totals.map((total, at) => (
          <p key={at} class="grow display" style={{ background: `var(--team-${at})` }}>
            <span>{names[at]}</span>{" "}
            <b>
              <CountUp value={total} />
            </b>
            {totals.length === 1 && <span>{party.target(TARGET)}</span>}
          </p>
        ))}
        {"ends" in saved.timer && <Sand timer={saved.timer} />}
      </div>
      <Keypad
        key={ended}
        pad={pad}
        doubledAtFirst={!!sector && sector !== "-100"}
        owesPenalty={sector === "-100"}
        onMark={(mark) => change(marked(mark))}
      />
      <Rounds pad={pad} />
      <Button kind="quiet" onClick={() => (marks.length ? setAsking(true) : restart())}>
        {t.again}
      </Button>
      {asking && (
        <Confirm
          question={t.abandon}
          action={t.again}
          onConfirm={restart}
          onClose={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}

interface KeypadProps {
  pad: Pad;
  doubledAtFirst: boolean;
  owesPenalty: boolean;
  onMark(mark: Mark): void;
}

function Keypad({ pad, doubledAtFirst, owesPenalty, onMark }: KeypadProps) {
  const { side, thisTurn } = tally(pad);
  const [scorer, setScorer] = useState(side);
  const [doubled, setDoubled] = useState(doubledAtFirst);
  const paid = thisTurn.some(({ points }) => points < 0);
  const add = (price: number) => {
    sound("flip");
    onMark({ side: scorer, points: doubled ? 2 * price : price });
  };
  const addTyped = (typed: string) => {
    const whole = /^\d{1,4}$/.test(typed.trim());
    if (whole) add(Number(typed));
    else toast(t.notPoints);
    return whole;
  };
  const scorers = [
    { value: side, label: pad.names[side] ?? "" },
    { value: 1 - side, label: t.stolenBy(pad.names[1 - side] ?? "") },
  ];
  const written = thisTurn.map(
    (mark) => `${signed(mark.points)}${mark.side === side ? "" : ` ${t.stolen}`}`,
  );
  const penalty = (
    <Button kind="danger" disabled={paid} onClick={() => onMark({ side, points: -PENALTY })}>
      {t.penalty}
    </Button>
  );
  return (
    <section class="panel stack">
      {owesPenalty && !paid && penalty}
      {pad.mode !== "two" && (
        <Choice label={t.scorer} options={scorers} value={scorer} onChange={setScorer} />
      )}
      <div class="companion-prices">
        {PRICES.map((price) => (
          <Button key={price} label={t.add(price)} onClick={() => add(price)}>
            {price}
          </Button>
        ))}
      </div>
      <p role="status">
        <b>{t.thisTurn}:</b> {written.join(", ") || t.nothingYet}
      </p>
      <Toggle label={t.doubled} on={doubled} onChange={setDoubled} />
      <Entry label={t.other} action={t.addOther} maxLength={4} onEnter={addTyped} />
      {!(owesPenalty && !paid) && penalty}
    </section>
  );
}

function Rounds({ pad }: { pad: Pad }) {
  const { rounds, totals, round: current } = tally(pad);
  return (
    <div class="panel">
      <table class="companion-sheet" aria-label={t.sheet}>
        <thead>
          <tr>
            {[t.round, ...pad.names].map((name, at) => (
              <th key={at} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((points, round) => (
            <tr key={round}>
              <th scope="row">{round + 1}</th>
              {points.map((each, at) => (
                <td key={at}>{round <= current && signed(each)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.total}</th>
            {totals.map((total, at) => (
              <td key={at}>{signed(total)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
