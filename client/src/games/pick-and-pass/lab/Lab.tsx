import "./lab.css";
import { FlaskConical, Play, Square, TriangleAlert, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, openRoom, report } from "../../../connection/api";
import { enter, goodbye, latestView, send, status } from "../../../connection/room";
import type { LabPreview, LabSetup, LabWish } from "../../../generated/wire";
import { go } from "../../../route";
import { common } from "../../../text/en/common";
import { explain } from "../../../text/en/refusals";
import { Button } from "../../../ui/Button";
import { Page, Screen } from "../../../ui/Screen";
import { files, roughly, lab as t } from "../text/lab";
import { DesignSheet } from "./DesignSheet";
import { Files, OpenFilePanel, saveFile, useOpening } from "./Files";
import { Results } from "./Results";
import { useCheck, useRun } from "./running";
import { Rules, Seats, withRules } from "./Settings";
import { Steps } from "./Steps";
import {
  firstWish,
  keepFile,
  keepWish,
  type OpenFile,
  recallFile,
  recallWish,
  sameRules,
} from "./saved";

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
async function play(wish: LabWish, code: string) {
  const { for_room: variant } = await api<LabPreview>("lab/check", { body: wish });
  const players = wish.bots.length;
  const seats = players === 3 || players === 4 ? { seats: players } : {};
  const settings = { game: "pick-and-pass", variant } as const;
  if (!code) await openRoom({ ...settings, ...seats });
  else if (await send({ type: "change-settings", ...settings })) go(code);
}

function Workspace({ setup, code }: { setup: LabSetup; code: string }) {
  const [wish, setWish] = useState(() => recallWish() ?? firstWish(setup.standard));
  const [file, setFile] = useState(recallFile);
  const checked = useCheck(wish);
  const run = useRun();
  const opening = useOpening();
  const change = (next: LabWish) => {
    keepWish(next);
    setWish(next);
  };
  const setOpenFile = (next: OpenFile | null) => {
    keepFile(next);
    setFile(next);
  };

  if (opening.opened) {
    const { design, players, file: shown } = opening.opened;
    const { variant } = design;
    const use = variant && {
      onUse() {
        change(withRules(wish, variant, players));
        setOpenFile(shown);
        opening.close();
      },
    };
    return (
      <DesignSheet
        key={shown.base64}
        design={design}
        onSave={() => saveFile(shown)}
        onClose={opening.close}
        {...use}
      />
    );
  }

  const preview = checked?.preview;
  const variant = preview && wish.variant;
  const shutOut = code && goodbye.value && explain(goodbye.value.reason);
  const objection =
    checked?.refusal?.message ?? (preview?.too_long ? explain(preview.too_long) : shutOut);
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
            disabled={!preview || !!preview.too_long}
            onClick={() => run.start(wish)}
          >
            {t.run(wish.games)}
          </Button>
          <Button
            grow
            icon={Play}
            disabled={!preview || (!!code && status.value !== "live")}
            onClick={() => play(wish, code).catch(report)}
          >
            {code ? t.playIn(code) : t.play}
          </Button>
        </div>
      ) : (
        <div class="row lab-actions">
          <label class="grow lab-progress display">
            {t.running}: {roughly(run.progress)}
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
            <Button kind="quiet" onClick={() => change(withRules(wish, roomsRules))}>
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
          <Rules wish={wish} setup={setup} onChange={change} />
          <Seats wish={wish} seconds={preview?.seconds} onChange={change} />
        </div>
        <div class="stack">
          <Results
            report={run.finished?.report}
            stale={JSON.stringify(run.finished?.wish) !== JSON.stringify(wish)}
          />
          <section class="panel stack">
            <h2>{t.written}</h2>
            {preview ? <Steps steps={preview.steps} /> : <p class="muted">{t.noRules}</p>}
          </section>
          <Files variant={variant} opening={opening} />
        </div>
      </div>
    </Screen>
  );
}
