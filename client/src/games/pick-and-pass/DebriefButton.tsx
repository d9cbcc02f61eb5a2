import { Lightbulb } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { Sheet } from "../../ui/Sheet";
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
  const [open, setOpen] = useState<boolean | null>(null);
  useEffect(() => {
    if (!after || open !== null) return;
    const timer = setTimeout(() => setOpen(true), after);
    return () => clearTimeout(timer);
  }, [after, open]);
  const title = numbered ? t.tableDebrief(table + 1) : t.debriefShort;
  return (
    <>
      <Button
        kind={kind}
        icon={Lightbulb}
        label={brief ? title : undefined}
        onClick={() => setOpen(true)}
      >
        {children ?? (brief ? t.debriefShort : title)}
      </Button>
      {open && (
        <Sheet wide title={title} onClose={() => setOpen(false)}>
          <Debrief game={game} table={table} numbered={numbered} />
        </Sheet>
      )}
    </>
  );
}
