import { useSignal, useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { send } from "../../connection/room";
import { condensed, cutOut, isBlank, newBench, Workbench } from "../../surfaces";
import { faceMaker as t } from "../../text/faces";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { Head } from "../Face";
import { closeSheet } from "../LastingSheet";
import { useView } from "../view";
import { keepFace } from "./kept";
import { madeFaces } from "./made";

/** As in `room/portrait.py`. Much more would not fit in a message, and would cost the line. */
const MAX_NUMBERS = 10_000;
const PREVIEW_AFTER = 450;

/** A ball to start from, which leaves half the lump for everything else. */
const HEAD = [[16, 0, 500, 500, 745, 500]];

export function FaceMaker({ player }: { player: number }) {
  const { room, member, name } = useView();
  const [bench] = useState(() => {
    const last = madeFaces.peek()[member(player)?.face ?? 0]?.portrait;
    return newBench(last?.material ?? "clay", {
      clay: HEAD,
      ...(last && { [last.material]: last.edits }),
    });
  });
  const preview = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    const material = bench.material.value;
    const edits = bench.pieces[material].value;
    const timer = setTimeout(() => {
      preview.value = cutOut(material, edits);
    }, PREVIEW_AFTER);
    return () => clearTimeout(timer);
  });

  async function finish() {
    const material = bench.material.value;
    const edits = condensed(material, bench.pieces[material].value);
    if (isBlank(material, edits)) return toast(t.blank);
    if (edits.flat().length > MAX_NUMBERS) return toast(t.tooLarge);
    const portrait = { material, edits };
    if (!(await send({ type: "make-face", player, portrait }))) return;
    keepFace({ name: name(player), portrait, rooms: [room.code] });
    closeSheet();
  }

  return (
    <div class="face-maker stack">
      <Workbench bench={bench} label={t.board} pencilHint={t.pencilHint} />
      <div class="row">
        <Head id={player} name={name(player)} made={preview.value} />
        <Button kind="primary" grow onClick={finish}>
          {t.done}
        </Button>
      </div>
    </div>
  );
}
