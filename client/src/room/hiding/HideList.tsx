import "./hiding.css";
import { EyeOff, Image } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, report } from "../../connection/api";
import { send } from "../../connection/room";
import type { Hideable } from "../../generated/wire";
import { common } from "../../text/common";
import { hiding as t } from "../../text/hiding";
import { Button } from "../../ui/Button";
import { useView } from "../view";

/** For the owner. It is fetched once, so that no new line moves a button under their finger. */
export function HideList() {
  const { code } = useView().room;
  const [lines, setLines] = useState<Hideable[] | null>(null);
  const [hidden, setHidden] = useState<string[]>([]);
  useEffect(() => void api<Hideable[]>(`rooms/${code}/hideable`).then(setLines, report), [code]);
  if (!lines) return <p class="muted centre">{common.loading}</p>;
  async function hide(line: Hideable) {
    const { surface, text } = line;
    const done = await send(
      surface ? { type: "blank-surface", surface } : { type: "hide-line", text: text ?? "" },
    );
    if (done) setHidden((earlier) => [...earlier, keyOf(line)]);
  }
  return (
    <>
      <p class="muted small">{lines.length ? t.hint : t.nothing}</p>
      <ul class="hide-list">
        {lines.map((line) => {
          const { by, text, surface } = line;
          const picture = text ? t.pictureOf(text) : t.picture;
          const what = surface ? picture : (text ?? "");
          const gone = hidden.includes(keyOf(line));
          return (
            <li key={`${by} ${keyOf(line)}`} class={gone ? "gone" : ""}>
              <span class="grow">
                <small class="muted">{by}</small>
                {surface && <Image />} <bdi>{what}</bdi>
              </span>
              <Button
                icon={EyeOff}
                label={gone ? undefined : t.hideThis(what)}
                disabled={gone}
                onClick={() => hide(line)}
              >
                {gone ? t.hidden : t.hide}
              </Button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

const keyOf = ({ surface, text }: Hideable) => (surface ? `surface ${surface}` : `text ${text}`);
