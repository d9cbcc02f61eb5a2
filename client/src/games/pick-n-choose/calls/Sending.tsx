import { AppWindow, Mic, MicOff, Unplug, Video, VideoOff } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
import { upload } from "./relay/upload";
import { type Act, MEDIA, type Obstacle, type Signalling } from "./signalling";
import { useTab } from "./useTab";

interface Props {
  signalling: Signalling;
  act: Act;
  /** When the sand runs out, on the room's clock. */
  ends: number;
}

/** The Host's side. One tab alone captures and speaks, so that what it says is true of them all. */
export function Sending(props: Props) {
  const [mine, claim] = useTab(props.signalling, useView().you.device);
  if (mine) return <Capturing {...props} />;
  return (
    <Notice icon={AppWindow} title={t.otherTab}>
      <Button onClick={claim}>{t.useThisTab}</Button>
    </Notice>
  );
}

/** Consent, then the camera or microphone for as long as this is shown. */
function Capturing({ signalling, act, ends }: Props) {
  const view = useView();
  const [step, setStep] = useState<Obstacle | "asking" | "agreed">(() => {
    const agreed = MEDIA[act].every((kind) => consented(view).includes(kind));
    return foreseen() ?? (agreed ? "agreed" : "asking");
  });
  const [lasting, setLasting] = useState(false);
  // A page that is cut off would not hear of a pause or of time-up, so it does not stay live.
  const connected = status.value === "live";
  const inPlay = useSecondsLeft(ends) > 0 && connected;
  const stream = useCapture(act, step === "agreed" && inPlay, setStep);

  const state = stream ? null : step === "agreed" ? "asking" : step;
  // It must stop at once on going live, or a quick viewer would be told to wait, and hang up.
  useLayoutEffect(() => {
    if (!state || !inPlay) return;
    signalling.tell(null, { say: "state", state });
    return signalling.hear((device, { say }) => {
      if (say === "want" || say === "relayed") signalling.tell(device, { say: "state", state });
    });
  }, [signalling, state, inPlay]);

  const icon = act === "hum" ? Mic : Video;
  const decline = () => {
    withdrawConsent();
    setLasting(false);
    setStep("own");
  };
  if (stream) return <Live {...{ signalling, act, stream }} onStop={decline} />;
  if (step === "agreed" && !inPlay) {
    return <Notice icon={Unplug} title={connected ? t.mine.own(act) : t.cutOff} />;
  }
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
      for (const track of result.getTracks()) track.onended = () => failed("stopped");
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

function Live({ signalling, act, stream, onStop }: LiveProps) {
  const { room } = useView();
  const player = useRef<HTMLVideoElement | null>(null);
  const broadcast = useMemo(() => {
    const relay = () => (player.current ? upload(act, stream, player.current) : undefined);
    return new Broadcast(signalling, stream, relay);
  }, [signalling, act, stream]);
  useLayoutEffect(() => broadcast.start(), [broadcast]);
  const online = room.members.flatMap(({ online, device }) => (online ? [device] : []));
  useChange(online.join(), (_, before) => {
    for (const device of before.split(",").filter(Boolean).map(Number)) {
      if (!online.includes(device)) broadcast.drop(device);
    }
  });

  return (
    <Monitor self act={act} feed={{ stream }} player={player} label={t.selfView}>
      <div class="monitor-bar">
        <p class="live-dot display" role="status">
          {t.live(act, broadcast.watching.value)}
        </p>
        <Button icon={act === "hum" ? MicOff : VideoOff} onClick={onStop}>
          {t.stop}
        </Button>
      </div>
    </Monitor>
  );
}
