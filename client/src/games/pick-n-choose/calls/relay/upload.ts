/** The Host's end of the relay: one copy of the call, as small pictures and pieces of sound. */
import { listen, post } from "../../../../connection/room";
import { audioContext } from "../../../../ui/sound";
import { type Act, type Kind, MEDIA } from "../signalling";
import { compress, lowPass, resampler, SAMPLE_RATE } from "./samples";
import { BYTES_A_SECOND, Uplink } from "./uplink";

/** Pictures are sized to fit this many a second, since a mime needs movement more than detail. */
const PICTURES_A_SECOND = 10;
const LOOK_EVERY = 66;
const [SMALLEST, LARGEST] = [160, 480];
const QUALITY = 0.45;
/** In bytes a second, as base64. */
const SOUND_TAKES = (SAMPLE_RATE * 4) / 3;

/** `encode` is called only if the frame is to be sent. */
type Offer = (encode: () => string) => void;

/** Send the stream, which `player` is showing, until the returned function is called. */
export function upload(act: Act, stream: MediaStream, player: HTMLVideoElement): () => void {
  let uplink = new Uplink();
  const offer = (kind: Kind) => (encode: () => string) => {
    if (!uplink.admits(kind, performance.now())) return;
    const message = { type: "send-media", kind, data: encode() } as const;
    if (post(message)) uplink.sent(kind, JSON.stringify(message).length, performance.now());
  };
  const stops = MEDIA[act].map((kind) =>
    kind === "video" ? film(act, player, offer(kind)) : record(stream, offer(kind)),
  );
  const stopHearing = listen(({ type }) => {
    if (type === "media-taken") uplink.confirm(performance.now());
    if (type === "welcome") uplink = new Uplink();
  });
  return () => {
    for (const stop of [...stops, stopHearing]) stop();
  };
}

function film(act: Act, player: HTMLVideoElement, offer: Offer) {
  const canvas = document.createElement("canvas");
  // Safari cannot write WebP, and gives a PNG when asked.
  const writesWebP = canvas.toDataURL("image/webp").startsWith("data:image/webp");
  const share = (BYTES_A_SECOND - (act === "clown" ? SOUND_TAKES : 0)) / PICTURES_A_SECOND;
  let longSide = 240;

  function encode() {
    const { videoWidth, videoHeight } = player;
    // A clown's frame hides all but the middle.
    const square = Math.min(videoWidth, videoHeight);
    const [width, height] = act === "clown" ? [square, square] : [videoWidth, videoHeight];
    const scale = longSide / Math.max(width, height);
    [canvas.width, canvas.height] = [width * scale, height * scale];
    const [left, top] = [(scale * (width - videoWidth)) / 2, (scale * (height - videoHeight)) / 2];
    canvas
      .getContext("2d", { alpha: false, willReadFrequently: true })
      ?.drawImage(player, left, top, videoWidth * scale, videoHeight * scale);
    const url = canvas.toDataURL(writesWebP ? "image/webp" : "image/jpeg", QUALITY);
    const data = url.slice(url.indexOf(",") + 1);
    longSide = Math.max(SMALLEST, Math.min(LARGEST, longSide * (share / data.length) ** 0.2));
    return data;
  }

  const timer = setInterval(() => {
    if (player.readyState >= player.HAVE_CURRENT_DATA && !player.paused) offer(encode);
  }, LOOK_EVERY);
  return () => clearInterval(timer);
}

function record(stream: MediaStream, offer: Offer) {
  const context = audioContext();
  const resample = resampler(context.sampleRate, SAMPLE_RATE);
  const microphone = context.createMediaStreamSource(stream);
  // A worklet would need a script of its own, and this page's thread does the sending anyway.
  const tap = context.createScriptProcessor(context.sampleRate > 32_000 ? 4096 : 2048, 1, 1);
  tap.onaudioprocess = ({ inputBuffer }) =>
    offer(() => compress(resample(inputBuffer.getChannelData(0))));
  // It runs only while it has somewhere to play, and it plays silence.
  microphone.connect(lowPass(context)).connect(tap).connect(context.destination);
  return () => {
    tap.onaudioprocess = null;
    microphone.disconnect();
    tap.disconnect();
  };
}
