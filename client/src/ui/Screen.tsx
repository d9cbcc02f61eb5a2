import { House } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { common as t } from "../text/common";
import { announce } from "./notices";

interface Props {
  /** Who acts. A screen reader hears it, with the hint, whenever it changes. */
  title: string;
  /** The face of whoever the title names. */
  face?: ComponentChildren;
  /** What happens next. */
  hint?: string;
  /** The screen shows these in its own way, so they are for a screen reader alone. */
  untitled?: boolean;
  /** Goes above the title. */
  top?: ComponentChildren;
  /** Stays under the thumb. */
  dock?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A class for a title, which is set smaller if it is long. */
export const lengthOf = (title: string) => (title.length > 30 ? "long" : "");

export function Screen({ title, face, hint, untitled, top, dock, children, ...rest }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fitNames(body.current));
  useEffect(() => announce(`${title} ${hint ?? ""}`), [title, hint]);
  useEffect(() => {
    // The button that had the focus has gone with the last screen.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing focusable.
    <main class={`screen ${rest.class ?? ""}`} tabIndex={0}>
      <div class="screen-body" ref={body}>
        {top}
        <div class={untitled ? "unseen" : "headline"}>
          <h1 ref={heading} tabIndex={-1} class={lengthOf(title)}>
            {face}
            {title}
          </h1>
          {hint && <p>{hint}</p>}
        </div>
        {children}
      </div>
      <div class="dock">{dock}</div>
    </main>
  );
}

/** A TV cannot be scrolled, so names, sized by `--fit`, shrink until all are in sight. */
function fitNames(body: HTMLElement | null) {
  if (!body?.matches(".tv *") || !body.querySelector(".player, .winners")) return;
  for (let fit = 1; fit > 0.25; fit *= 0.92) {
    body.style.setProperty("--fit", String(fit));
    if (body.scrollHeight <= body.clientHeight) return;
  }
}

/** The frame of a page outside any room. It holds one `Screen`. */
export function Page({ children }: { children: ComponentChildren }) {
  return (
    <div class="page">
      <header class="bar">
        <a class="button quiet" href="#/">
          <House />
          {t.product}
        </a>
      </header>
      {children}
    </div>
  );
}
