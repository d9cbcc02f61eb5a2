import { Lightbulb } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { openSheet } from "../../room/LastingSheet";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { result as t } from "./text/draft";

const Debrief = lazy(() => import("./debrief/Debrief").then((module) => module.Debrief));

interface Props {
  game: number;
  table: number;
  /** Say which table it is, where a game had several. */
  numbered?: boolean;
  /** The table is plain to see, so only a screen reader is told its number. */
  brief?: boolean;
  kind?: "primary" | "quiet";
  /** Open by itself, once, after so many milliseconds. */
  after?: number | null;
  children?: string;
}

/** Opens a finished table's debrief. */
export function DebriefButton({ game, table, numbered, brief, kind, after, children }: Props) {
  const title = numbered ? t.tableDebrief(table + 1) : t.debriefShort;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const open = () => {
    clearTimeout(timer.current);
    openSheet({ title, wide: true, body: <Debrief {...{ game, table, numbered }} /> });
  };
  useEffect(() => {
    if (after) timer.current = setTimeout(open, after);
    return () => clearTimeout(timer.current);
  }, [after]);
  return (
    <Button kind={kind} icon={Lightbulb} label={brief ? title : undefined} onClick={open}>
      {children ?? (brief ? t.debriefShort : title)}
    </Button>
  );
}
