/** The Host's end of a call: a connection for each viewer, and one upload for all who have none. */
import { signal } from "@preact/signals";
import { randomHex } from "../../../connection/memory";
import type { CallServers } from "../../../generated/wire";
import {
  askServers,
  connect,
  letLapse,
  type Note,
  REMIND_EVERY,
  type Signalling,
} from "./signalling";

/** Bits a second of video: for one viewer, and for all of them together. */
const VIDEO_EACH = 400_000;
const VIDEO_IN_ALL = 1_600_000;

interface Viewer {
  page: string;
  line?: { id: string; peer: RTCPeerConnection };
}

export class Broadcast {
  readonly watching = signal(0);
  private readonly viewers = new Map<number, Viewer>();
  /** The devices that take the relay, each until it stops saying so. */
  private readonly relayed = new Map<number, ReturnType<typeof setTimeout>>();
  private servers?: CallServers;
  private relayOnly = !window.RTCPeerConnection;
  private stopUpload?: () => void;

  /** `upload` feeds the relay until the function that it returns is called. */
  constructor(
    private readonly signalling: Signalling,
    private readonly stream: MediaStream,
    private readonly upload: () => (() => void) | undefined,
  ) {}

  /** Send the stream, until the returned function is called. */
  start(): () => void {
    const stopAsking = askServers((servers) => {
      this.servers = servers;
      this.ringAll();
    });
    const stopHearing = this.signalling.hear((device, note) => this.hear(device, note));
    this.signalling.tell(null, { say: "state", state: "live" });
    return () => {
      stopAsking();
      stopHearing();
      for (const device of [...this.viewers.keys(), ...this.relayed.keys()]) this.drop(device);
    };
  }

  /** Forget a device that has gone. It asks again if it comes back. */
  drop(device: number) {
    this.viewers.get(device)?.line?.peer.close();
    this.viewers.delete(device);
    this.stopRelaying(device);
  }

  private hear(device: number, note: Note) {
    const line = this.viewers.get(device)?.line;
    if (note.say === "want") {
      line?.peer.close();
      this.viewers.set(device, { page: note.page });
      if (this.relayOnly) this.signalling.tell(device, { say: "use-relay" });
      this.ringAll();
    }
    if (note.say === "relayed") {
      clearTimeout(this.relayed.get(device));
      this.relayed.set(
        device,
        setTimeout(() => this.stopRelaying(device), 3 * REMIND_EVERY),
      );
      this.review();
    }
    if (!line || !("line" in note) || note.line !== line.id) return;
    if (note.say === "answer") {
      line.peer.setRemoteDescription({ type: "answer", sdp: note.sdp }).catch(letLapse);
    }
    if (note.say === "candidate") line.peer.addIceCandidate(note.candidate).catch(letLapse);
  }

  private stopRelaying(device: number) {
    clearTimeout(this.relayed.get(device));
    this.relayed.delete(device);
    this.review();
  }

  private ringAll() {
    const { servers, viewers } = this;
    if (!servers || this.relayOnly) return;
    // A crowd is better served by one copy than by that and a full call besides.
    this.relayOnly = viewers.size > servers.viewers;
    if (this.relayOnly) this.signalling.tell(null, { say: "use-relay" });
    for (const [device, viewer] of viewers) {
      if (this.relayOnly) viewer.line?.peer.close();
      else if (!viewer.line) this.ring(device, viewer, servers).catch(letLapse);
    }
    this.review();
  }

  private async ring(device: number, viewer: Viewer, servers: CallServers) {
    const id = randomHex(6);
    const tell = (note: Note) => this.signalling.tell(device, note);
    const peer = connect(servers, id, tell);
    viewer.line = { id, peer };
    for (const track of this.stream.getTracks()) {
      const sendEncodings = [track.kind === "video" ? { maxBitrate: VIDEO_EACH } : {}];
      peer.addTransceiver(track, { direction: "sendonly", streams: [this.stream], sendEncodings });
    }
    let reached = false;
    peer.onconnectionstatechange = () => {
      if (peer.connectionState === "connected") {
        reached = true;
        this.stopRelaying(device);
      } else if (reached && peer.connectionState === "failed") {
        // A TV that is switched off says nothing, and must not count towards a crowd.
        peer.close();
        this.viewers.delete(device);
      }
      this.review();
    };
    await peer.setLocalDescription(await peer.createOffer());
    const sdp = peer.localDescription?.sdp;
    if (sdp && peer.signalingState !== "closed") {
      tell({ say: "offer", page: viewer.page, line: id, sdp });
    }
  }

  /** Count the audience, and share the upload out among it. */
  private review() {
    if (this.relayed.size > 0) {
      this.stopUpload ??= this.upload();
    } else {
      this.stopUpload?.();
      this.stopUpload = undefined;
    }
    const direct = new Map<number, RTCPeerConnection>();
    for (const [device, { line }] of this.viewers) {
      if (line?.peer.connectionState === "connected") direct.set(device, line.peer);
    }
    this.watching.value = new Set([...direct.keys(), ...this.relayed.keys()]).size;
    const maxBitrate = Math.min(VIDEO_EACH, Math.floor(VIDEO_IN_ALL / direct.size));
    // Each viewer costs the phone an encoder too, so a crowd gets a smaller picture.
    const scaleResolutionDownBy = maxBitrate < VIDEO_EACH ? 1.5 : 1;
    for (const sender of [...direct.values()].flatMap((peer) => peer.getSenders())) {
      if (sender.track?.kind !== "video") continue;
      const parameters = sender.getParameters();
      for (const encoding of parameters.encodings) {
        Object.assign(encoding, { maxBitrate, scaleResolutionDownBy });
      }
      sender.setParameters(parameters).catch(letLapse);
    }
  }
}
