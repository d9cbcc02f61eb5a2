import { Play, Volume2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { calls as t } from "../text/calls";
import { type Act, MEDIA } from "./signalling";

interface Props {
  act: Act;
  stream: MediaStream;
  label: string;
  /** The Host's own: mirrored, and silent. */
  self?: boolean;
  children?: ComponentChildren;
}

/** A call as it is seen and heard. */
export function Monitor({ act, stream, label, self, children }: Props) {
  const player = useRef<HTMLVideoElement>(null);
  const [blocked, setBlocked] = useState(false);
  const audible = !self && MEDIA[act].includes("audio");

  function play() {
    const video = player.current;
    if (!video) return;
    video.muted = !audible;
    video.play().then(
      () => setBlocked(false),
      (error: DOMException) => {
        if (error.name !== "NotAllowedError") return;
        setBlocked(true);
        // The picture need not wait for the tap that the sound needs.
        video.muted = true;
        video.play().catch(() => {});
      },
    );
  }

  useEffect(() => {
    if (player.current) player.current.srcObject = stream;
    play();
  }, [stream]);

  return (
    <div class={`call monitor ${act} ${self ? "self" : ""}`}>
      <div class="monitor-picture" role="img" aria-label={label}>
        <video ref={player} playsInline muted disablePictureInPicture />
        {act === "hum" && <Loudness key={blocked} stream={stream} />}
        {act === "clown" && <FaceFrame />}
      </div>
      {children}
      {blocked && (
        <div class="monitor-tap">
          <Button kind="primary" icon={audible ? Volume2 : Play} onClick={play}>
            {audible ? t.hear : t.play}
          </Button>
        </div>
      )}
    </div>
  );
}

const BARS = 9;

/** Bars that jump with the tune, so that everyone can see that sound is getting through. */
function Loudness({ stream }: { stream: MediaStream }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stream.getAudioTracks().length === 0) return;
    const context = new AudioContext();
    const analyser = new AnalyserNode(context, { fftSize: 512, maxDecibels: -20 });
    context.createMediaStreamSource(stream).connect(analyser);
    const levels = new Uint8Array(2 * BARS);
    const timer = setInterval(() => {
      analyser.getByteFrequencyData(levels);
      box.current?.querySelectorAll("i").forEach((bar, place) => {
        bar.style.setProperty("--level", String((levels[2 * place + 1] ?? 0) / 255));
      });
    }, 80);
    return () => {
      clearInterval(timer);
      context.close();
    };
  }, [stream]);
  return (
    <div ref={box} class="loudness">
      {Array.from({ length: BARS }, (_, place) => (
        <i key={place} />
      ))}
    </div>
  );
}

const CURLS = [
  [20, 27],
  [13, 40],
  [14, 54],
];

/** A seaside cut-out. It hides all but the face, since a clown may not mime. */
const FaceFrame = () => (
  <svg class="face-frame" viewBox="0 0 100 100" aria-hidden="true">
    <path class="board" d="M-2-2h104v104H-2zM50 17a29 35 0 0 0 0 70a29 35 0 0 0 0-70z" />
    {CURLS.flatMap(([x = 0, y]) =>
      [x - 2, 102 - x].map((cx) => <circle key={`${cx}-${y}`} class="curl" cx={cx} cy={y} r="9" />),
    )}
    <ellipse class="rim" cx="50" cy="52" rx="29" ry="35" />
    <path class="hat" d="M37 20 50 4l13 16q-13-4-26 0z" />
    <circle class="curl" cx="50" cy="5" r="3.5" />
    <path class="hat" d="M50 90 33 82v16zl17-8v16z" />
    <circle class="curl" cx="50" cy="90" r="4" />
  </svg>
);
