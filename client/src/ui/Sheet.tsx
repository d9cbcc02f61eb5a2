import "./overlays.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common as t } from "../text/common";
import { Button } from "./Button";
import { catchBack } from "./back";
import { Toast } from "./notices";

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    catchBack();
  }, []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} class={`sheet ${wide ? "wide" : ""}`} aria-label={title} onClose={onClose}>
      <header>
        <h2 class="grow">{title}</h2>
        <Button kind="quiet" icon={X} label={t.close} onClick={close} />
      </header>
      <div class="stack">{children}</div>
      {/* The page's own toast is behind the dialog, and inert. */}
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  question: string;
  action: string;
  onConfirm(): unknown;
  onClose(): void;
}

export function Confirm({ question, action, onConfirm, onClose }: ConfirmProps) {
  const confirm = () => {
    onConfirm();
    onClose();
  };
  return (
    <Sheet title={question} onClose={onClose}>
      <Button kind="danger" onClick={confirm}>
        {action}
      </Button>
      <Button onClick={onClose}>{t.cancel}</Button>
    </Sheet>
  );
}
