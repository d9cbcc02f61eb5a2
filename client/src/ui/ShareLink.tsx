import "./shareLink.css";
import { Copy, Share2 } from "lucide-preact";
import { common as t } from "../text/common";
import { Button } from "./Button";
import { toast } from "./notices";

export function ShareLink({ label, url }: { label: string; url: string }) {
  return (
    <div class="share-link row">
      <input
        class="input"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <LinkButtons url={url} />
    </div>
  );
}

/** Browsers offer their Share sheet only over HTTPS, and not all of them do. */
export function LinkButtons({ url }: { url: string }) {
  return (
    <>
      <Button icon={Copy} onClick={() => toast(copy(url) ? t.copied : t.notCopied)}>
        {t.copy}
      </Button>
      {"share" in navigator && (
        <Button icon={Share2} onClick={() => navigator.share({ url }).catch(() => {})}>
          {t.share}
        </Button>
      )}
    </>
  );
}

/** By way of a selection, since `navigator.clipboard` does not exist on plain HTTP. */
function copy(text: string): boolean {
  const focused = document.activeElement;
  const box = document.createElement("textarea");
  Object.assign(box, { value: text, readOnly: true, className: "unseen" });
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
