import { Mic, MicOff, Unplug, Video, VideoOff } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { status } from "../../../connection/room";
import { useView } from "../../../room/view";
import { Button } from "../../../ui/Button";
import { Toggle } from "../../../ui/fields";
import { useChange, useSecondsLeft } from "../../../ui/hooks";
import { calls as t } from "../text/calls";
import { Broadcast } from "./Broadcast";
import { capture, foreseen, release } from "./capture";
import { consented, rememberConsent, withdrawConsent } from "./consent";
import { Monitor } from "./Monitor";
import { Notice } from "./Notice";
import { type Act, MEDIA, type Obstacle, type Signalling } from "./signalling";

interface Props {
  signalling: Signalling;
  act: Act;
  guessers: number[];
  /** When the sand runs out, on the room's clock. */
  ends: number;
}

/** The Host's side: consent, then the camera or microphone for as long as this is shown. */
export function Sending({ signalling, act, guessers, ends }: Props) {
  const view = useView();
  const [step, setStep] = useState<Obstacle | "asking" | "agreed">(() => {
    const agreed = MEDIA[act].every((kind) => consented(view).includes(kind));
    return foreseen() ?? (agreed ? "agreed" : "asking");
  });
  const [lasting, setLasting] = useState(false);
  // A page that is cut off would not hear of a pause or of time-up, so it does not stay live.
  const inPlay = useSecondsLeft(ends) > 0 && status.value === "live";
  const stream = useCapture(act, step === "agreed" && inPlay, setStep);

  const state = stream ? null : step === "agreed" ? "asking" : step;
  useEffect(() => {
    if (!state || !inPlay) return;
    signalling.tell(null, { say: "state", state });
    return signalling.hear((device, { say }) => {
      if (say === "want") signalling.tell(device, { say: "state", state });
    });
  }, [signalling, state, inPlay]);

  const icon = act === "hum" ? Mic : Video;
  const decline = () => {
    withdrawConsent();
    setLasting(false);
    setStep("own");
  };
  if (stream) return <Live {...{ signalling, act, guessers, stream }} onStop={decline} />;
  if (step === "agreed") {
    return (
      <Notice icon={icon} title={t.opening(act)}>
        <Button onClick={decline}>{t.ownCall}</Button>
      </Notice>
    );
  }
  if (step !== "asking") {
    return (
      <Notice icon={Unplug} title={t.mine[step](act)} text={t.fallback}>
        {!foreseen() && <Button onClick={() => setStep("asking")}>{t.again}</Button>}
      </Notice>
    );
  }
  const agree = () => {
    if (lasting) rememberConsent(view, MEDIA[act]);
    setStep("agreed");
  };
  return (
    <Notice icon={icon} title={t.ask(act)} text={`${t.sends[act]} ${t.promise}`}>
      <Toggle label={t.remember} on={lasting} onChange={setLasting} />
      <div class="row centre">
        <Button onClick={decline}>{t.ownCall}</Button>
        <Button grow kind="primary" onClick={agree}>
          {t.goLive}
        </Button>
      </div>
    </Notice>
  );
}

function useCapture(act: Act, on: boolean, failed: (why: Obstacle) => void) {
  const [stream, setStream] = useState<MediaStream | null>(null);
  // Not a passive effect, which waits for a frame that a hidden tab never paints.
  useLayoutEffect(() => {
    if (!on) return;
    let wanted = true;
    let held: MediaStream | undefined;
    capture(act).then((result) => {
      if (typeof result === "string") return wanted && failed(result);
      // The card can end while the browser is still asking for permission.
      if (!wanted) return release(result);
      held = result;
      for (const track of result.getTracks()) track.onended = () => failed("busy");
      setStream(result);
    });
    return () => {
      wanted = false;
      if (held) release(held);
      setStream(null);
    };
  }, [act, on]);
  return on ? stream : null;
}

type LiveProps = Omit<Props, "ends"> & { stream: MediaStream; onStop(): void };

function Live({ signalling, act, guessers, stream, onStop }: LiveProps) {
  const { room } = useView();
  const rank = useRef((_device: number, _tv: boolean): number => 0);
  rank.current = (device, tv) => {
    const seats = room.members.filter((member) => member.device === device);
    if (seats.some(({ id }) => guessers.includes(id))) return 0;
    return seats.length > 0 ? 2 : tv ? 1 : 3;
  };
  const broadcast = useMemo(
    () => new Broadcast(signalling, stream, (device, tv) => rank.current(device, tv)),
    [signalling, stream],
  );
  useLayoutEffect(() => broadcast.start(), [broadcast]);
  const online = room.members.flatMap(({ online, device }) => (online ? [device] : []));
  useChange(online.join(), (_, before) => {
    for (const device of before.split(",").filter(Boolean).map(Number)) {
      if (!online.includes(device)) broadcast.drop(device);
    }
  });

  const { watching, leftOut, unreached } = broadcast.audience.value;
  return (
    <Monitor self act={act} stream={stream} label={t.selfView}>
      <div class="monitor-bar">
        <p class="on-air display" role="status">
          {t.live(act, watching)}
        </p>
        <Button icon={act === "hum" ? MicOff : VideoOff} onClick={onStop}>
          {t.stop}
        </Button>
      </div>
      <div class="monitor-notes" role="status">
        {leftOut > 0 && <p class="note small">{t.leftOut(leftOut)}</p>}
        {unreached > 0 && <p class="note small">{t.unreached(unreached)}</p>}
      </div>
    </Monitor>
  );
}
