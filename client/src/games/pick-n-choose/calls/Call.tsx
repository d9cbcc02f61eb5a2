import "./calls.css";
import { Mic, Unplug, Video } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { outage } from "../../../connection/room";
import { useView } from "../../../room/view";
import { useAudioSession } from "../../../ui/audioSession";
import { calls as t } from "../text/calls";
import { Monitor } from "./Monitor";
import { Notice } from "./Notice";
import { Reception } from "./Reception";
import { Sending } from "./Sending";
import { type Act, Signalling } from "./signalling";

interface Props {
  /** Names the card. A new card, or a new device for the Host, needs a new component. */
  id: string;
  act: Act;
  host: { name: string; device: number; online: boolean };
  ends: number;
}

/** Mime, hum or clown, from the Host to everyone else, for as long as this is shown. */
export function Call({ id, act, host, ends }: Props) {
  const { you } = useView();
  const [signalling] = useState(() => new Signalling(id));
  useAudioSession(
    act === "mime" ? null : you.device === host.device ? "play-and-record" : "playback",
  );
  if (you.device === host.device) return <Sending {...{ signalling, act, ends }} />;
  return <Receiving {...{ signalling, act, host }} />;
}

type ReceivingProps = Pick<Props, "act" | "host"> & { signalling: Signalling };

function Receiving({ signalling, act, host }: ReceivingProps) {
  const [reception] = useState(() => new Reception(signalling, host.device, act));
  useLayoutEffect(() => reception.start(), [reception]);
  const state = reception.state.value;
  if (typeof state !== "string") {
    return <Monitor act={act} feed={state} label={t.view(host.name)} />;
  }
  // With this device's own line down, nothing is known of the Host's.
  if (outage.value === "unreachable") return <Notice icon={Unplug} title={t.cutOff} />;
  if (!host.online) return <Notice icon={Unplug} title={t.away(host.name)} />;
  if (state === "calling" || state === "asking") {
    return <Notice icon={act === "hum" ? Mic : Video} title={t.waiting[state](host.name, act)} />;
  }
  const text = state === "elsewhere" ? undefined : t.fallback;
  return <Notice icon={Unplug} title={t.theirs[state](host.name, act)} text={text} />;
}
