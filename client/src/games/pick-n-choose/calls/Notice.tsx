import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Props {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

/** What stands in for the picture: a question, a wait, or the reason that there is none. */
export const Notice = ({ icon: Icon, title, text, children }: Props) => (
  <div class="call call-notice">
    <Icon class="call-emblem" />
    <div role="status">
      <p class="display">{title}</p>
      {text && <p>{text}</p>}
    </div>
    {children}
  </div>
);
