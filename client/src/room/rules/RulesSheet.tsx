import { CirclePlay, Tv } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { listen, post } from "../../connection/room";
import { film as t } from "../../text/show";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { screensOf } from "../gameList";
import { useView } from "../view";

/** The lobby's way in to the rules, and the sheet that the owner can open for everyone. */
export function RulesSheet() {
  const view = useView();
  const { RulesFilm } = screensOf(view);
  // `showing` counts the owner's showings, so that each starts from the top. 0 is one's own look.
  const [showing, setShowing] = useState<number | null>(null);
  useEffect(
    () =>
      listen((message) => {
        if (message.type !== "rules-shown") return;
        setShowing((before) => (message.on ? (before ?? 0) + 1 : before === 0 ? 0 : null));
      }),
    [],
  );
  if (!RulesFilm) return null;
  const end = () => setShowing(null);
  const skip = () => {
    if (showing && view.owner) post({ type: "show-rules", on: false });
    end();
  };
  return (
    <>
      {!view.tv && (
        <Button icon={CirclePlay} onClick={() => setShowing(0)}>
          {t.watch}
        </Button>
      )}
      {showing !== null && (
        <Sheet title={t.title} wide={view.tv} onClose={skip}>
          <RulesFilm key={showing} onEnd={showing || view.tv ? end : undefined} />
          {showing || view.tv ? (
            <Button kind={view.tv ? "quiet" : undefined} onClick={skip}>
              {t.skip}
            </Button>
          ) : (
            view.owner && (
              <Button
                kind="primary"
                icon={Tv}
                onClick={() => post({ type: "show-rules", on: true })}
              >
                {t.showEveryone}
              </Button>
            )
          )}
        </Sheet>
      )}
    </>
  );
}
