/** A viewer's end of the relay: it paints the pictures on `canvas`, and plays into `stream`. */
import { listen, post } from "../../../../connection/room";
import type { Media } from "../../../../generated/wire";
import { audioContext } from "../../../../ui/sound";
import { type Act, MEDIA } from "../signalling";
import { bytesOf, expand, lowPass, resampler, SAMPLE_RATE } from "./samples";

/** Seconds of sound held back to smooth over an uneven line, and the most that may wait. */
const CUSHION = 0.14;
const MOST_WAITING = 0.45;
/** A frozen picture would pass for a very good mime. */
const SILENCE = 3_000;

export class Relayed {
  readonly canvas = document.createElement("canvas");
  /** For a media element, since an iPhone's silent switch mutes Web Audio. */
  readonly stream?: MediaStream;
  private readonly play?: (data: string) => void;
  private readonly stopHearing: () => void;
  private silence?: ReturnType<typeof setTimeout>;
  private nextPicture?: string;
  private painting = false;

  constructor(
    private readonly act: Act,
    private readonly report: (state: "playing" | "silent" | "full") => void,
  ) {
    if (MEDIA[act].includes("audio")) {
      const output = audioContext().createMediaStreamDestination();
      this.stream = output.stream;
      this.play = speaker(output);
    }
    this.stopHearing = listen((message) => {
      if (message.type === "media") this.hear(message);
      if (message.type === "welcome") this.ask();
      if (message.type === "refusal" && message.reason.code === "call-full") report("full");
    });
    this.ask();
  }

  /** The server stops sending once frames go unconfirmed. */
  stop() {
    this.stopHearing();
    clearTimeout(this.silence);
  }

  private ask(got: number | null = null) {
    post({ type: "ask-media", got });
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      this.ask();
      this.report("silent");
    }, SILENCE);
  }

  private hear({ number, kind, data }: Media) {
    this.ask(number);
    if (!MEDIA[this.act].includes(kind)) return;
    if (kind === "audio") this.play?.(data);
    // The face waits for its voice.
    else setTimeout(() => this.paint(data), this.play ? 1000 * CUSHION : 0);
    this.report("playing");
  }

  /** A slow device skips to the newest picture. */
  private async paint(data: string) {
    this.nextPicture = data;
    if (this.painting) return;
    this.painting = true;
    while (this.nextPicture) {
      const file = new Blob([bytesOf(this.nextPicture)]);
      this.nextPicture = undefined;
      const picture = await createImageBitmap(file).catch(() => null);
      if (!picture) continue;
      [this.canvas.width, this.canvas.height] = [picture.width, picture.height];
      this.canvas.getContext("2d")?.drawImage(picture, 0, 0);
      picture.close();
    }
    this.painting = false;
  }
}

/** Plays each piece where the last one ends, and drops those that would play too late. */
function speaker(output: AudioNode) {
  const context = audioContext();
  const { sampleRate } = context;
  const resample = resampler(SAMPLE_RATE, sampleRate);
  const filter = lowPass(context);
  filter.connect(output);
  let end = 0;
  return (data: string) => {
    const now = context.currentTime;
    if (context.state !== "running" || end / sampleRate > now + MOST_WAITING) return;
    const samples = resample(expand(data));
    if (samples.length === 0) return;
    if (end / sampleRate <= now) end = Math.round((now + CUSHION) * sampleRate);
    const buffer = context.createBuffer(1, samples.length, sampleRate);
    buffer.getChannelData(0).set(samples);
    const piece = new AudioBufferSourceNode(context, { buffer });
    piece.connect(filter);
    piece.start(end / sampleRate);
    end += samples.length;
  };
}
