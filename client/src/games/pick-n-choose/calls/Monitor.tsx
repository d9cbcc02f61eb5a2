import { Play, Volume2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { audioContext, audioRuns, muted, toggleMute } from "../../../ui/sound";
import { calls as t } from "../text/calls";
import type { Feed } from "./Reception";
import { type Act, MEDIA } from "./signalling";

interface Props {
  act: Act;
  feed: Feed;
  label: string;
  /** The Host's own: mirrored, and silent. */
  self?: boolean;
  /** Is given the element that plays the stream. */
  player?: { current: HTMLVideoElement | null };
  children?: ComponentChildren;
}

/** A call as it is seen and heard. */
export function Monitor({ act, feed: { stream, canvas }, label, self, children, ...rest }: Props) {
  const own = useRef<HTMLVideoElement | null>(null);
  const { player = own } = rest;
  const [blocked, setBlocked] = useState(false);
  const hasSound = MEDIA[act].includes("audio");
  const audible = hasSound && !self;
  const silenced = audible && muted.value;
  // The relay's sound passes through Web Audio, which waits for a tap as an element does.
  const held = hasSound && (self || canvas) && !audioRuns.value;

  function play() {
    const video = player.current;
    if (!video || !stream) return;
    video.muted = !audible || muted.peek();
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

  function tap() {
    if (silenced) toggleMute();
    play();
  }

  useLayoutEffect(() => {
    if (player.current) player.current.srcObject = stream ?? null;
    if (hasSound) audioContext();
  }, [stream]);
  useLayoutEffect(play, [stream, silenced]);

  return (
    <div class={`call monitor ${act} ${self ? "self" : ""} ${canvas ? "relayed" : ""}`}>
      <div class="monitor-picture" role="img" aria-label={label}>
        <video ref={player} playsInline muted disablePictureInPicture />
        {canvas && act !== "hum" && <Pictures canvas={canvas} />}
        {act === "hum" && stream && <Loudness stream={stream} />}
        {act === "clown" && <FaceFrame />}
      </div>
      {children}
      {(blocked || silenced || held) && (
        <div class="monitor-tap">
          <Button kind="primary" icon={audible ? Volume2 : Play} onClick={tap}>
            {self ? t.start : audible ? t.hear : t.play}
          </Button>
        </div>
      )}
    </div>
  );
}

function Pictures({ canvas }: { canvas: HTMLCanvasElement }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(canvas), [canvas]);
  return <div ref={box} class="pictures" />;
}

const BARS = 9;

/** Bars that jump with the tune, so that everyone can see that sound is getting through. */
function Loudness({ stream }: { stream: MediaStream }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stream.getAudioTracks().length === 0) return;
    const context = audioContext();
    const analyser = new AnalyserNode(context, { fftSize: 512, maxDecibels: -20 });
    const source = context.createMediaStreamSource(stream);
    source.connect(analyser);
    const levels = new Uint8Array(2 * BARS);
    const timer = setInterval(() => {
      analyser.getByteFrequencyData(levels);
      box.current?.querySelectorAll("i").forEach((bar, place) => {
        bar.style.setProperty("--level", String((levels[2 * place + 1] ?? 0) / 255));
      });
    }, 80);
    return () => {
      clearInterval(timer);
      source.disconnect();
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
