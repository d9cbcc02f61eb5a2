/** Asking the server about the settings, and running them. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused, request } from "../../../connection/api";
import type { LabLine, LabPreview, LabReport, LabSetup, LabWish } from "../../../generated/wire";
import { toast } from "../../../ui/notices";
import { lab as t } from "../text/lab";
import { type Setting, valuesOf, type Wish, withSetting } from "./rules";
import type { Run } from "./runs";

interface Checked {
  preview?: LabPreview;
  refusal?: Refused;
}

const RETRY_AFTER = 3000;
/** Refusals of one value, which the rest of a sweep can do without. */
const UNPLAYABLE = ["bad-input", "run-too-long"];

/** The server's latest answer, which for a moment may be about an earlier `wish`. */
export function useCheck(wish: Wish): Checked | null {
  const [checked, setChecked] = useState<Checked | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ask = () =>
      api<LabPreview>("lab/check", { body: wish, signal: stop.signal }).then(
        (preview) => setChecked({ preview }),
        (refusal) => {
          if (stop.signal.aborted) return;
          if (refusal instanceof Refused) setChecked({ refusal });
          if (refusal.reason?.code !== "bad-input") retry = setTimeout(ask, RETRY_AFTER);
        },
      );
    ask();
    return () => {
      stop.abort();
      clearTimeout(retry);
    };
  }, [wish]);
  return checked;
}

async function* linesOf(response: Response): AsyncGenerator<LabLine> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (unfinished + decoder.decode(part.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

type Progress = (fraction: number) => void;

async function play(body: LabWish, signal: AbortSignal, onProgress: Progress): Promise<LabReport> {
  for await (const line of linesOf(await request("lab/run", { body, signal }))) {
    if (line.type === "lab-done") return line.report;
    if (line.type === "lab-stopped") throw new Refused(line.reason);
    onProgress(line.played / line.games);
  }
  throw new Error("the run broke off");
}

/**
 * `progress` goes from 0 to 1 during a run. Cancelling, or leaving the page, stops the server.
 * A sweep that is cut short is finished with the values that it has played, and names the rest.
 */
export function useRun(setup: LabSetup, onFinished: (run: Omit<Run, "number">) => void) {
  const [progress, setProgress] = useState<number | null>(null);
  const stop = useRef<AbortController | null>(null);
  const cancel = () => stop.current?.abort();
  useEffect(() => cancel, []);

  async function start(wish: Wish, setting: Setting | null) {
    if (stop.current) return;
    stop.current = new AbortController();
    const { signal } = stop.current;
    const sweep: Run["sweep"] = setting && { setting, skipped: [] };
    const run: Omit<Run, "number"> = { wish, findings: [], standard: null, sweep };
    const values = setting ? valuesOf(setting, setup) : [null];
    setProgress(0);
    try {
      for (const [done, value] of values.entries()) {
        const body = { ...(setting ? withSetting(wish, setting, value) : wish), compare: !sweep };
        try {
          const report = await play(body, signal, (at) => setProgress((done + at) / values.length));
          run.findings.push(report.findings);
          run.standard = report.standard;
        } catch (error) {
          if (!(sweep && error instanceof Refused && UNPLAYABLE.includes(error.reason.code)))
            throw error;
          sweep.skipped.push({ value, reason: error.message });
        }
      }
    } catch (error) {
      if (!signal.aborted) toast(error instanceof Refused ? error.message : t.brokeOff);
      const unplayed = values.slice(run.findings.length + (sweep?.skipped.length ?? 0));
      sweep?.skipped.push(...unplayed.map((value) => ({ value, reason: t.notReached })));
    } finally {
      stop.current = null;
      setProgress(null);
    }
    if (run.findings.length > 0) onFinished(run);
  }

  return { progress, start, cancel };
}
