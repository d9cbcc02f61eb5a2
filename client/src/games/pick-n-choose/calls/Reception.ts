/** A viewer's end of a call. It asks for the call, and asks again whenever it has none. */
import { signal } from "@preact/signals";
import { randomHex } from "../../../connection/memory";
import type { CallServers } from "../../../generated/wire";
import {
  askServers,
  connect,
  letLapse,
  type Note,
  OBSTACLES,
  type Obstacle,
  PATIENCE,
  type Signalling,
} from "./signalling";

export type Waiting = "calling" | "asking";
type Missing = Obstacle | "incapable" | "full" | "elsewhere" | "unreachable";

export class Reception {
  readonly state = signal<MediaStream | Waiting | Missing>("calling");
  private readonly page = randomHex(6);
  private servers?: CallServers;
  private line?: { id: string; peer: RTCPeerConnection };
  private overdue?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly signalling: Signalling,
    private readonly host: number,
    private readonly kinds: readonly string[],
    private readonly tv: boolean,
  ) {}

  /** Take the call, until the returned function is called. */
  start(): () => void {
    if (!window.RTCPeerConnection) {
      this.state.value = "incapable";
      return () => {};
    }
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
      this.hangUp();
    };
  }

  private readonly tell = (note: Note) => this.signalling.tell(this.host, note);

  private ask() {
    if (!this.servers) return;
    this.wait();
    this.tell({ say: "want", page: this.page, tv: this.tv });
  }

  private wait() {
    this.hangUp(this.state.peek() === "unreachable" ? "unreachable" : "calling");
    this.expectBy(PATIENCE);
  }

  /** A slow line is given as long again after the viewer is told, and then begun afresh. */
  private expectBy(millis: number) {
    clearTimeout(this.overdue);
    this.overdue = setTimeout(() => {
      this.state.value = "unreachable";
      this.overdue = setTimeout(() => this.ask(), millis);
    }, millis);
  }

  private hangUp(why?: Waiting | Missing) {
    clearTimeout(this.overdue);
    this.line?.peer.close();
    this.line = undefined;
    if (why) this.state.value = why;
  }

  private hear(note: Note) {
    if (note.say === "state") {
      if (note.state === "live") this.ask();
      else this.hangUp(OBSTACLES.find((known) => known === note.state) ?? "asking");
    } else if (note.say === "full") {
      this.hangUp("full");
    } else if (note.say === "offer") {
      if (note.page === this.page) this.answer(note.line, note.sdp).catch(letLapse);
      else if (this.line) this.hangUp("elsewhere");
    } else if (note.say === "candidate" && note.line === this.line?.id) {
      this.line?.peer.addIceCandidate(note.candidate).catch(letLapse);
    }
  }

  private async answer(id: string, offer: string) {
    if (!this.servers) return;
    this.wait();
    const peer = connect(this.servers, id, this.tell);
    this.line = { id, peer };
    peer.onconnectionstatechange = () => {
      if (peer.connectionState === "connected") {
        clearTimeout(this.overdue);
        const tracks = peer.getReceivers().map(({ track }) => track);
        this.state.value = new MediaStream(tracks.filter(({ kind }) => this.kinds.includes(kind)));
      } else if (this.state.peek() instanceof MediaStream) {
        // A frozen picture would pass for a very good mime.
        this.state.value = "calling";
        this.expectBy(PATIENCE / 4);
      }
    };
    await peer.setRemoteDescription({ type: "offer", sdp: offer });
    await peer.setLocalDescription();
    const sdp = peer.localDescription?.sdp;
    if (sdp) this.tell({ say: "answer", line: id, sdp });
  }
}
