/** Plays one tune at a time, a bar ahead of the ear. */
import type { Cue } from "./cue";
import { instruments } from "./instruments";
import { notesOf } from "./notation";
import { TUNES } from "./tunes";

/** In seconds. The first outlasts a slow TV's longest frame. */
const AHEAD = 1.2;
const FADE = 0.12;
/** Low enough for the effects to be heard over it. */
const VOLUME = 0.7;

interface Playing {
  cue: Cue;
  /** Takes the notes, and gives them to `fader` with a little echo. */
  mix: AudioNode;
  fader: GainNode;
  /** The next bar, and when it is due. */
  bar: number;
  due: number;
}

export class Player {
  private playing: Playing | null = null;
  private readonly reached: Partial<Record<Cue, number>> = {};
  private readonly sound;

  constructor(private readonly audio: BaseAudioContext) {
    this.sound = instruments(audio);
  }

  /** Fades out whatever is playing, the notes already queued included. Null is silence. */
  play(cue: Cue | null) {
    const now = this.audio.currentTime;
    if (this.playing) {
      const { fader } = this.playing;
      fader.gain.setValueAtTime(fader.gain.value, now).linearRampToValueAtTime(0, now + FADE);
      // From the start of the four-bar phrase that was cut short.
      const heard = Math.max(0, this.playing.bar - 1);
      this.reached[this.playing.cue] = heard - (heard % 4);
    }
    this.begin(cue, now + FADE);
    this.keepUp();
  }

  /** Queues the bars that are nearly due. Call it a few times a second. */
  keepUp() {
    const now = this.audio.currentTime;
    while (this.playing && this.playing.due < now + AHEAD) {
      const { cue, mix, bar } = this.playing;
      // After a stall the bar is late, and its notes must not all come at once.
      const due = Math.max(this.playing.due, now);
      const tune = TUNES[cue];
      const beat = 60 / tune.tempo;
      for (const note of notesOf(tune, bar)) {
        this.sound({ ...note, at: due + note.at * beat, lasts: note.lasts * beat }, mix);
      }
      this.playing = { ...this.playing, bar: bar + 1, due: due + 4 * beat };
      if (tune.next === undefined || bar + 1 < tune.bars.length) continue;
      // The fader is kept, so that a last bar can still be cut short.
      this.playing = tune.next
        ? { ...this.playing, cue: tune.next, bar: 0 }
        : { ...this.playing, due: Number.POSITIVE_INFINITY };
    }
  }

  private begin(cue: Cue | null, due: number) {
    this.playing = null;
    if (!cue) return;
    const { audio } = this;
    const { level, tempo, resumes, swing } = TUNES[cue];
    const mix = new GainNode(audio);
    const fader = new GainNode(audio, { gain: VOLUME * level });
    mix.connect(fader).connect(audio.destination);
    mix
      .connect(new DelayNode(audio, { delayTime: ((swing ? 0.25 : 0.75) * 60) / tempo }))
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 900, Q: 0.7 }))
      .connect(new GainNode(audio, { gain: 0.2 }))
      .connect(fader);
    this.playing = { cue, mix, fader, due, bar: (resumes && this.reached[cue]) || 0 };
  }
}
