import { Button } from "../../../ui/Button";
import { signed } from "../../../ui/cheer";
import { Choice, Entry } from "../../../ui/fields";
import { toast } from "../../../ui/notices";
import { sound } from "../../../ui/sound";
import { companion as t } from "../text/companion";
import type { Tally } from "./pad";
import { type ToolProps, write } from "./saved";

const PRICES = Array.from({ length: 15 }, (_, place) => 10 * (place + 1));
const WHEELS = ["none", "doubled", "-100"] as const;

interface Props extends Pick<ToolProps, "change"> {
  names: string[];
  turn: Tally;
  stealing: boolean;
}

export function Keypad({ names, turn: { side, next, spin, entries }, stealing, change }: Props) {
  const add = (price: number) => {
    sound("flip");
    change(write({ price, stolen: stealing }));
  };
  const addTyped = (typed: string) => {
    const whole = /^\d{1,4}$/.test(typed.trim());
    if (whole) add(Number(typed));
    else toast(t.notPoints);
    return whole;
  };
  const written = entries.map((entry) =>
    entry.side === side ? signed(entry.points) : t.stolen(signed(entry.points)),
  );
  return (
    <section class="panel stack">
      {next !== side && (
        <div class="companion-scorer">
          <Choice
            label={t.scorer}
            options={[
              { value: false, label: names[side] ?? "" },
              { value: true, label: t.stolenBy(names[next] ?? "") },
            ]}
            value={stealing}
            onChange={(stealing) => change({ stealing })}
          />
        </div>
      )}
      <div class="companion-prices">
        {PRICES.map((price) => (
          <Button key={price} label={t.add(price)} onClick={() => add(price)}>
            {price}
          </Button>
        ))}
      </div>
      <p role="status">{written.length ? t.thisTurn(written.join(", ")) : t.nothingYet}</p>
      <Choice
        label={t.spun}
        options={WHEELS.map((value) => ({ value, label: t.wheels[value] }))}
        value={spin.wheel}
        onChange={(wheel) => change(write({ wheel }))}
      />
      <Entry label={t.other} action={t.addOther} maxLength={4} onEnter={addTyped} />
    </section>
  );
}
