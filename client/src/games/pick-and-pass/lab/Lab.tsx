import "./lab.css";
import { FlaskConical, Play, Square, TriangleAlert, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api, openRoom, report } from "../../../connection/api";
import { enter, goodbye, latestView, send, status } from "../../../connection/room";
import type { LabPreview, LabSetup } from "../../../generated/wire";
import { percent } from "../../../language/format";
import { go } from "../../../route";
import { common } from "../../../text/common";
import { addRefusals, explain } from "../../../text/refusals";
import { Button } from "../../../ui/Button";
import { Page, Screen } from "../../../ui/Screen";
import { files, lab as t } from "../text/lab";
import { problems } from "../text/problems";
import { DesignSheet } from "./DesignSheet";
import { Files, OpenFilePanel, saveFile, useOpening } from "./Files";
import { Results } from "./Results";
import { RunList } from "./RunList";
import { firstWish, type Setting, sameRules, type Wish, withRules } from "./rules";
import { useCheck, useRun } from "./running";
import { addRun, recallRuns, removeRun } from "./runs";
import { Rules, Seats } from "./Settings";
import { Steps } from "./Steps";
import { keepFile, keepWish, type OpenFile, recallFile, recallWish } from "./saved";

addRefusals(problems);

/** With a `code`, the variant goes to that room. Without one, it gets a new room. */
export function Lab({ code }: { code: string }) {
  const [setup, setSetup] = useState<LabSetup | Error | null>(null);
  const load = () => api<LabSetup>("lab").then(setSetup, setSetup);
  useEffect(() => void load(), []);
  useLayoutEffect(() => (code ? enter(code, false) : undefined), [code]);
  if (setup && !(setup instanceof Error)) {
    return (
      <Page>
        <Workspace setup={setup} code={code} />
      </Page>
    );
  }
  const retry = setup && (
    <Button kind="primary" onClick={load}>
      {t.retry}
    </Button>
  );
  return (
    <Page>
      <Screen title={t.title} hint={setup?.message ?? common.loading} dock={retry} />
    </Page>
  );
}

/** It asks afresh, since the last answer may be about the settings of a moment ago. */
async function play(wish: Wish, code: string) {
  const { for_room: variant } = await api<LabPreview>("lab/check", { body: wish });
  const players = wish.bots.length;
  const seats = players === 3 || players === 4 ? { seats: players } : {};
  const settings = { game: "pick-and-pass", variant, ...seats } as const;
  if (!code) await openRoom(settings);
  else if (await send({ type: "change-settings", ...settings })) go(code);
}

function Workspace({ setup, code }: { setup: LabSetup; code: string }) {
  const [wish, setWish] = useState(() => recallWish() ?? firstWish(setup.standard));
  const [file, setFile] = useState(recallFile);
  const [earlier, setEarlier] = useState<Wish | null>(null);
  const [sweep, setSweep] = useState<Setting | null>(null);
  const [runs, setRuns] = useState(recallRuns);
  const [chosen, setChosen] = useState<number | null>(null);
  const shown = runs.find(({ number }) => number === chosen) ?? runs[0];
  const unread = Number.isNaN(wish.games + wish.seed);
  // The rules can be written out, saved and played while a number is being typed.
  const readable = useMemo(() => (unread ? { ...wish, games: 1, seed: 1 } : wish), [wish]);
  const checked = useCheck(readable);
  const run = useRun(setup, (finished) => {
    setRuns(addRun(finished));
    setChosen(null);
  });
  const opening = useOpening();
  const change = (next: Wish) => {
    if (!Number.isNaN(next.games + next.seed)) keepWish(next);
    setWish(next);
    setEarlier(null);
  };
  /** Whatever replaces all the rules at once can be taken back. */
  const replace = (next: Wish) => {
    change(next);
    const unsaved = ![next.variant, setup.standard].some((rules) => sameRules(rules, wish.variant));
    if (unsaved) setEarlier(wish);
  };
  /** The print page reads the kept rules, and another tab may have kept its own. */
  const print = () => {
    keepWish(readable);
    go("print", "lab");
  };
  const setOpenFile = (next: OpenFile | null) => {
    keepFile(next);
    setFile(next);
  };

  if (opening.opened) {
    const { design, players, again, file: read } = opening.opened;
    const { variant } = design;
    const use = variant && {
      onUse() {
        if (!again) replace(withRules(wish, variant, players));
        setOpenFile(read);
        opening.close();
      },
    };
    return (
      <DesignSheet
        key={read.base64}
        design={design}
        onSave={() => saveFile(read)}
        onClose={opening.close}
        {...use}
      />
    );
  }

  const preview = checked?.preview;
  const variant = preview && wish.variant;
  const shutOut = code && goodbye.value && explain(goodbye.value.reason);
  const tooLong = preview?.too_long && explain(preview.too_long);
  const objection = checked?.refusal?.message || (unread && t.notWhole) || tooLong || shutOut;
  const roomsRules = code ? latestView.value?.room.settings.variant : undefined;

  const dock = (
    <>
      <div role="alert">
        {objection && (
          <p class="note">
            <TriangleAlert /> {objection}
          </p>
        )}
      </div>
      {run.progress === null ? (
        <div class="row lab-actions">
          <Button
            grow
            kind="primary"
            icon={FlaskConical}
            disabled={!preview || unread || !!tooLong}
            onClick={() => run.start(wish, sweep)}
          >
            {sweep ? t.runSweep : unread ? t.runSome : t.run(wish.games)}
          </Button>
          <Button
            grow
            icon={Play}
            disabled={!preview || (!!code && status.value !== "live")}
            onClick={() => play(readable, code).catch(report)}
          >
            {code ? t.playIn(code) : t.play}
          </Button>
        </div>
      ) : (
        <div class="row lab-actions">
          <label class="grow lab-progress display">
            {t.running}: {percent(run.progress)}
            <progress value={run.progress} />
          </label>
          <Button icon={Square} onClick={run.cancel}>
            {t.cancel}
          </Button>
        </div>
      )}
    </>
  );

  return (
    <Screen class="wide lab" title={t.title} hint={code ? t.hintFor(code) : t.hint} dock={dock}>
      {opening.dragging && <p class="lab-drop display">{files.dropHere}</p>}
      {code && (
        <div class="row centre">
          <Button kind="quiet" icon={Undo2} onClick={() => go(code)}>
            {t.back(code)}
          </Button>
          {roomsRules && !sameRules(roomsRules, wish.variant) && (
            <Button kind="quiet" onClick={() => replace(withRules(wish, roomsRules))}>
              {t.roomsRules}
            </Button>
          )}
        </div>
      )}
      <div class="lab-sides">
        <div class="stack">
          {file && (
            <OpenFilePanel
              file={file}
              variant={variant}
              opening={opening}
              onPutAway={() => setOpenFile(null)}
            />
          )}
          {earlier && (
            <Button icon={Undo2} onClick={() => change(earlier)}>
              {t.earlier}
            </Button>
          )}
          <Rules
            wish={wish}
            setup={setup}
            onChange={change}
            onReset={() => replace(withRules(wish, setup.standard))}
          />
          <Seats
            wish={wish}
            seconds={preview?.seconds}
            sweep={sweep}
            onChange={change}
            onSweep={setSweep}
          />
        </div>
        <div class="stack">
          <Results
            run={shown}
            runs={runs}
            standard={setup.standard}
            onRestore={
              shown && JSON.stringify(shown.wish) !== JSON.stringify(wish)
                ? () => replace(shown.wish)
                : undefined
            }
          />
          <RunList
            runs={runs}
            shown={shown}
            standard={setup.standard}
            onShow={({ number }) => setChosen(number)}
            onRemove={({ number }) => setRuns(removeRun(number))}
          />
          <section class="panel stack">
            <h2>{t.written}</h2>
            {preview ? <Steps steps={preview.steps} /> : <p class="muted">{t.noRules}</p>}
          </section>
          <Files variant={variant} opening={opening} onPrint={print} />
        </div>
      </div>
    </Screen>
  );
}
