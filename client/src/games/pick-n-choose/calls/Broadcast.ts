/** The Host's end of a call: one connection for each viewer who has a place. */
import { signal } from "@preact/signals";
import { randomHex } from "../../../connection/memory";
import type { CallServers } from "../../../generated/wire";
import { askServers, connect, letLapse, type Note, PATIENCE, type Signalling } from "./signalling";

/** Bits a second of video: for one viewer, and for all of them together. */
const VIDEO_EACH = 400_000;
const VIDEO_IN_ALL = 1_600_000;

interface Viewer {
  page: string;
  tv: boolean;
  line?: { id: string; peer: RTCPeerConnection; overdue: ReturnType<typeof setTimeout> };
  leftOut?: boolean;
  unreached?: boolean;
}

export class Broadcast {
  readonly audience = signal({ watching: 0, leftOut: 0, unreached: 0 });
  /** By device, in the order that they first asked. */
  private readonly viewers = new Map<number, Viewer>();
  private servers?: CallServers;

  /** The lower a device's `rank`, the sooner it gets a place. */
  constructor(
    private readonly signalling: Signalling,
    private readonly stream: MediaStream,
    private readonly rank: (device: number, tv: boolean) => number,
  ) {}

  /** Send the stream, until the returned function is called. */
  start(): () => void {
    const stopAsking = askServers((servers) => {
      this.servers = servers;
      this.seat();
    });
    const stopHearing = this.signalling.hear((device, note) => this.hear(device, note));
    this.signalling.tell(null, { say: "state", state: "live" });
    return () => {
      stopAsking();
      stopHearing();
      for (const viewer of this.viewers.values()) hangUp(viewer);
    };
  }

  /** Give up the place of a device that has gone. It asks again if it comes back. */
  drop(device: number) {
    const viewer = this.viewers.get(device);
    if (!viewer) return;
    hangUp(viewer);
    this.viewers.delete(device);
    this.seat();
  }

  private hear(device: number, note: Note) {
    const viewer = this.viewers.get(device);
    if (note.say === "want") {
      if (viewer) hangUp(viewer);
      this.viewers.set(device, { page: note.page, tv: note.tv, unreached: viewer?.unreached });
      this.seat();
    }
    const line = viewer?.line;
    if (!line || !("line" in note) || note.line !== line.id) return;
    if (note.say === "answer") {
      line.peer.setRemoteDescription({ type: "answer", sdp: note.sdp }).catch(letLapse);
    }
    if (note.say === "candidate") line.peer.addIceCandidate(note.candidate).catch(letLapse);
  }

  private seat() {
    const { servers } = this;
    if (!servers) return;
    const queue = [...this.viewers].sort(
      ([a, x], [b, y]) => this.rank(a, x.tv) - this.rank(b, y.tv),
    );
    for (const [place, [device, viewer]] of queue.entries()) {
      const leftOut = place >= servers.viewers;
      if (leftOut && !viewer.leftOut) {
        hangUp(viewer);
        this.signalling.tell(device, { say: "full" });
      }
      viewer.leftOut = leftOut;
      if (!leftOut && !viewer.line) this.ring(device, viewer, servers);
    }
    this.review();
  }

  private ring(device: number, viewer: Viewer, servers: CallServers) {
    const id = randomHex(6);
    const tell = (note: Note) => this.signalling.tell(device, note);
    const peer = connect(servers, id, tell);
    const overdue = setTimeout(() => {
      viewer.unreached = true;
      this.review();
    }, PATIENCE);
    viewer.line = { id, peer, overdue };
    for (const track of this.stream.getTracks()) {
      const sendEncodings = [track.kind === "video" ? { maxBitrate: VIDEO_EACH } : {}];
      peer.addTransceiver(track, { direction: "sendonly", streams: [this.stream], sendEncodings });
    }
    let reached = false;
    peer.onconnectionstatechange = () => {
      if (peer.connectionState === "connected") {
        clearTimeout(overdue);
        reached = true;
        viewer.unreached = false;
      }
      if (reached && peer.connectionState === "failed") this.drop(device);
      else this.review();
    };
    peer
      .setLocalDescription()
      .then(() => {
        const sdp = peer.localDescription?.sdp;
        if (sdp && viewer.line?.id === id) tell({ say: "offer", page: viewer.page, line: id, sdp });
      })
      .catch(letLapse);
  }

  /** Count the audience, and share the upload out among it. */
  private review() {
    const all = [...this.viewers.values()];
    const peers = all.flatMap(({ line }) =>
      line?.peer.connectionState === "connected" ? [line.peer] : [],
    );
    this.audience.value = {
      watching: peers.length,
      leftOut: all.filter((viewer) => viewer.leftOut).length,
      unreached: all.filter((viewer) => viewer.unreached && !viewer.leftOut).length,
    };
    const maxBitrate = Math.min(VIDEO_EACH, Math.floor(VIDEO_IN_ALL / peers.length));
    // Each viewer costs the phone an encoder too, so a crowd gets a smaller picture.
    const scaleResolutionDownBy = maxBitrate < VIDEO_EACH ? 1.5 : 1;
    for (const sender of peers.flatMap((peer) => peer.getSenders())) {
      if (sender.track?.kind !== "video") continue;
      const parameters = sender.getParameters();
      for (const encoding of parameters.encodings) {
        Object.assign(encoding, { maxBitrate, scaleResolutionDownBy });
      }
      sender.setParameters(parameters).catch(letLapse);
    }
  }
}

function hangUp(viewer: Viewer) {
  clearTimeout(viewer.line?.overdue);
  viewer.line?.peer.close();
  viewer.line = undefined;
}
