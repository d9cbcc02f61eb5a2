/** A viewer's end of a call. It takes the relay for as long as it has no direct connection. */
import { signal } from "@preact/signals";
import { randomHex } from "../../../connection/memory";
import type { CallServers } from "../../../generated/wire";
import { Relayed } from "./relay/Relayed";
import {
  type Act,
  askServers,
  connect,
  letLapse,
  MEDIA,
  type Note,
  OBSTACLES,
  type Obstacle,
  REMIND_EVERY,
  type Signalling,
} from "./signalling";

/** How long a direct connection is waited for before the relay is taken. */
const HEAD_START = 2_500;
/** How long the relay may bring nothing before the viewer is told. */
const PATIENCE = 8_000;

/** Hosts' devices whose last call was relayed. The sand is running, so they get no head start. */
const distant = new Set<number>();

/** A call that is playing. With a `canvas`, its picture is there and not in the stream. */
export interface Feed {
  stream?: MediaStream;
  canvas?: HTMLCanvasElement;
}
type Waiting = "calling" | "asking";
type Missing = Obstacle | "full" | "elsewhere" | "silent";

export class Reception {
  readonly state = signal<Feed | Waiting | Missing>("calling");
  private readonly page = randomHex(6);
  private servers?: CallServers;
  private line?: { id: string; peer: RTCPeerConnection };
  private relay?: Relayed;
  private headStart?: ReturnType<typeof setTimeout>;
  private reminder?: ReturnType<typeof setInterval>;

  constructor(
    private readonly signalling: Signalling,
    private readonly host: number,
    private readonly act: Act,
  ) {}

  /** Take the call, until the returned function is called. */
  start(): () => void {
    const stopAsking = askServers((servers) => {
      this.servers = servers;
      this.ask();
    });
    const stopHearing = this.signalling.hear((sender, note) => {
      if (sender === this.host) this.hear(note);
    });
    return () => {
      stopAsking();
      stopHearing();
      this.hangUp("calling");
    };
  }

  private readonly tell = (note: Note) => this.signalling.tell(this.host, note);

  private ask() {
    if (!this.servers) return;
    this.hangUp("calling");
    this.tell({ say: "want", page: this.page });
    if (distant.has(this.host) || !window.RTCPeerConnection) this.takeRelay();
    else this.headStart = setTimeout(() => this.takeRelay(), HEAD_START);
  }

  private takeRelay() {
    if (this.relay) return;
    const { state } = this;
    state.value = "calling";
    let heardAt = Date.now();
    const relay: Relayed = new Relayed(this.act, (news) => {
      if (news === "playing") {
        heardAt = Date.now();
        distant.add(this.host);
        state.value = relay;
      } else if (news === "full") state.value = news;
      else if (state.peek() !== "full") {
        state.value = Date.now() - heardAt > PATIENCE ? "silent" : "calling";
      }
    });
    this.relay = relay;
    const remind = () => this.tell({ say: "relayed" });
    remind();
    this.reminder = setInterval(remind, REMIND_EVERY);
  }

  private leaveRelay() {
    clearTimeout(this.headStart);
    clearInterval(this.reminder);
    this.relay?.stop();
    this.relay = undefined;
  }

  private closeLine() {
    this.line?.peer.close();
    this.line = undefined;
  }

  private hangUp(why: Waiting | Missing) {
    this.leaveRelay();
    this.closeLine();
    this.state.value = why;
  }

  private hear(note: Note) {
    if (note.say === "state") {
      if (note.state === "live") this.ask();
      else this.hangUp(OBSTACLES.find((known) => known === note.state) ?? "asking");
    } else if (note.say === "use-relay") {
      this.closeLine();
      if (this.state.peek() !== "elsewhere") this.takeRelay();
    } else if (note.say === "offer") {
      if (note.page === this.page) this.answer(note.line, note.sdp).catch(letLapse);
      else if (this.line) this.hangUp("elsewhere");
    } else if (note.say === "candidate" && note.line === this.line?.id) {
      this.line?.peer.addIceCandidate(note.candidate).catch(letLapse);
    }
  }

  private async answer(id: string, offer: string) {
    if (!this.servers) return;
    this.closeLine();
    const peer = connect(this.servers, id, this.tell);
    this.line = { id, peer };
    let reached = false;
    peer.onconnectionstatechange = () => {
      if (peer.connectionState === "connected") {
        reached = true;
        this.leaveRelay();
        distant.delete(this.host);
        const kinds: string[] = MEDIA[this.act];
        const tracks = peer.getReceivers().map(({ track }) => track);
        const stream = new MediaStream(tracks.filter(({ kind }) => kinds.includes(kind)));
        this.state.value = { stream };
      } else if (reached) this.takeRelay();
    };
    await peer.setRemoteDescription({ type: "offer", sdp: offer });
    // Before version 80, Chromium does not make the answer unasked.
    await peer.setLocalDescription(await peer.createAnswer());
    const sdp = peer.localDescription?.sdp;
    if (sdp) this.tell({ say: "answer", line: id, sdp });
  }
}
