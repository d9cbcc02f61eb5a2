/** Keeps one surface's edits in step with the server. */
import { signal } from "@preact/signals";
import { listen, post } from "../../../connection/room";
import type { Edits, Reason } from "../../../generated/wire";
import type { Edit } from "../../../surfaces";
import { explain } from "../../../text/refusals";
import { toast } from "../../../ui/notices";
import { draftOf, keepDraft } from "./drafts";
import { agree, sendEdits } from "./sending";

const RETRY_AFTER = 1000;
/** Refusals that sending the same edits again would only earn again. */
const FINAL = new Set(["surface-full", "bad-edit", "malformed", "too-large"]);

export class SharedEdits {
  readonly edits = signal<readonly Edit[]>([]);
  /** False until the server has said what is there: an edit made sooner would be misnumbered. */
  readonly known = signal(false);
  private readonly name: string;
  private asking = false;
  private retry?: ReturnType<typeof setTimeout>;

  /** `touch` is for the Host while the card is in play, whose edits the server may yet lack. */
  constructor(
    room: string,
    private readonly surface: string,
    private readonly touch: boolean,
  ) {
    this.name = `${room} ${surface}`;
  }

  /** Follow the surface, until the returned function is called. */
  follow(): () => void {
    this.watch();
    const stop = listen((message) => {
      if (message.type === "welcome") this.watch();
      if (message.type === "edits" && message.surface === this.surface) this.hear(message);
      if (message.type === "refusal" && message.id === null) this.refused(message.reason);
    });
    return () => {
      stop();
      clearTimeout(this.retry);
    };
  }

  readonly add = (edit: Edit) => {
    this.edits.value = [...this.edits.peek(), edit];
    keepDraft(this.name, this.edits.peek());
    if (!this.asking) this.sendFrom(this.edits.peek().length - 1);
  };

  private watch() {
    this.asking = true;
    post({ type: "watch", surface: this.surface });
  }

  private refused(reason: Reason) {
    const { surface } = reason.details;
    // The last card's traffic can be refused after this card has come up.
    if (reason.code === "no-call" || (surface && surface !== this.surface)) return;
    if (!surface) toast(explain(reason));
    if (FINAL.has(reason.code)) keepDraft(this.name, []);
    this.asking = true;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.watch(), RETRY_AFTER);
  }

  private sendFrom(start: number) {
    sendEdits(this.surface, this.edits.peek(), start);
  }

  private hear({ first, edits, whole }: Edits) {
    const own = this.edits.peek();
    if (whole) {
      this.asking = false;
      // What was drawn while the server was away is sent again, not thrown away.
      const draft = this.touch ? draftOf(this.name) : [];
      this.edits.value = draft.length >= edits.length && agree(draft, 0, edits) ? draft : edits;
      this.known.value = true;
      this.sendFrom(edits.length);
    } else if (first > own.length || !agree(own, first, edits)) {
      // Some were missed, or the Host's other tab got in first.
      if (!this.asking) this.watch();
    } else if (first + edits.length > own.length) {
      this.edits.value = [...own, ...edits.slice(own.length - first)];
    }
  }
}
