/** A sheet that stays open when other people move the room on from the screen that opened it. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { latestView } from "../connection/room";
import { room as t } from "../text/room";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { ViewContext } from "./view";

interface Lasting {
  title: string;
  wide?: boolean;
  /** It acts on the game on show, and so closes with that game. */
  inGame?: boolean;
  body: ComponentChildren;
}

const shown = signal<(Lasting & { openedIn?: number }) | null>(null);

export function openSheet(sheet: Lasting) {
  shown.value = { ...sheet, openedIn: latestView.peek()?.room.match?.number };
}

export function closeSheet() {
  shown.value = null;
}

export function LastingSheet() {
  // Our nights has no room.
  const { room, tv } = useContext(ViewContext) ?? {};
  const sheet = shown.value;
  const movedOn = !!sheet && sheet.openedIn !== room?.match?.number;
  // Nobody is there to close a TV's.
  const stale = movedOn && (tv || sheet.inGame);
  useEffect(() => void (stale && closeSheet()), [stale]);
  useEffect(() => closeSheet, []);
  if (!sheet || stale) return null;
  return (
    <Sheet key={sheet.title} title={sheet.title} wide={sheet.wide} onClose={closeSheet}>
      {sheet.body}
      {movedOn && room?.match && !room.match.over && (
        <p class="note row moved-on" role="status">
          <span class="grow">{t.nextGameBegun}</span>
          <Button onClick={closeSheet}>{t.toNextGame}</Button>
        </p>
      )}
    </Sheet>
  );
}
