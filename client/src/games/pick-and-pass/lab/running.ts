/** Asking the server about the settings, and running them. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused, request } from "../../../connection/api";
import type { LabLine, LabPreview, LabReport, LabWish } from "../../../generated/wire";
import { toast } from "../../../ui/notices";
import { lab as t } from "../text/lab";

interface Checked {
  preview?: LabPreview;
  refusal?: Refused;
}

export interface Finished {
  wish: LabWish;
  report: LabReport;
}

const RETRY_AFTER = 3000;

/** The server's latest answer, which for a moment may be about an earlier `wish`. */
export function useCheck(wish: LabWish): Checked | null {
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

/** `progress` goes from 0 to 1 during a run. Cancelling, or leaving the page, stops the server. */
export function useRun() {
  const [progress, setProgress] = useState<number | null>(null);
  const [finished, setFinished] = useState<Finished | null>(null);
  const stop = useRef<AbortController | null>(null);
  const cancel = () => stop.current?.abort();
  useEffect(() => cancel, []);

  async function start(wish: LabWish) {
    if (stop.current) return;
    stop.current = new AbortController();
    const { signal } = stop.current;
    setProgress(0);
    try {
      for await (const line of linesOf(await request("lab/run", { body: wish, signal }))) {
        if (line.type === "lab-done") return setFinished({ wish, report: line.report });
        if (line.type === "lab-stopped") throw new Refused(line.reason);
        setProgress(line.played / line.games);
      }
      toast(t.brokeOff);
    } catch (error) {
      if (!signal.aborted) toast(error instanceof Refused ? error.message : t.brokeOff);
    } finally {
      stop.current = null;
      setProgress(null);
    }
  }

  return { progress, finished, start, cancel };
}
