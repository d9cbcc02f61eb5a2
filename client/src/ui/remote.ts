/** On the TV, and on the screens that lead to it, a remote's arrows move the focus and OK presses. */
const WHERE = ".tv, .home, .waiting";
const FOCUSABLE = "button, a[href], summary, select, input, textarea";

/** Whether each arrow runs across the screen, and whether towards the greater coordinate. */
const ARROWS: Record<string, [across: boolean, sign: number]> = {
  ArrowLeft: [true, -1],
  ArrowRight: [true, 1],
  ArrowUp: [false, -1],
  ArrowDown: [false, 1],
};

/** A step to the side counts as so many steps ahead, which keeps the focus in its row or column. */
const SIDEWAYS = 4;

/** A tick box sits at one end of its label, but the whole label is what people see. */
const boxOf = (control: Element) => (control.closest("label") ?? control).getBoundingClientRect();

function controls(): HTMLElement[] {
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...within.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) =>
      !control.matches(":disabled, details:not([open]) > :not(summary) *") &&
      boxOf(control).width > 1,
  );
}

function inOrderFrom(from: Element, across: boolean, sign: number): HTMLElement[] {
  const spans = (control: Element) => {
    const { left, right, top, bottom } = boxOf(control);
    const [x, y] = [
      { start: left, end: right },
      { start: top, end: bottom },
    ];
    const [way, side] = across ? [x, y] : [y, x];
    return { way: sign > 0 ? way : { start: -way.end, end: -way.start }, side };
  };
  const here = spans(from);
  return controls()
    .flatMap((control) => {
      const { way, side } = spans(control);
      if (way.start < (here.way.start + here.way.end) / 2) return [];
      const apart = Math.max(0, side.start - here.side.end, here.side.start - side.end);
      const askew = Math.abs(side.start + side.end - here.side.start - here.side.end) / 100;
      return { control, distance: Math.abs(way.start - here.way.end) + SIDEWAYS * apart + askew };
    })
    .sort((a, b) => a.distance - b.distance)
    .map(({ control }) => control);
}

function movesCaret(field: Element, sign: number): boolean {
  if (!(field instanceof HTMLInputElement) || field.readOnly) return false;
  const { type, selectionStart, value } = field;
  if (selectionStart === null) return type === "range";
  return selectionStart !== (sign < 0 ? 0 : value.length);
}

addEventListener("keydown", (event) => {
  const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || defaultPrevented) return;
  const focused = document.activeElement as HTMLElement | null;
  if (!focused || !document.querySelector(WHERE)) return;
  if (key === "Enter" && focused.matches("[type=radio], [type=checkbox]")) {
    event.preventDefault();
    focused.click();
  }
  const arrow = ARROWS[key];
  if (!arrow || (arrow[0] && movesCaret(focused, arrow[1]))) return;
  const primary = (control: Element) => Number(control.matches(".primary"));
  const candidates = focused.matches(FOCUSABLE)
    ? inOrderFrom(focused, ...arrow)
    : controls().sort((a, b) => primary(b) - primary(a));
  const moved = candidates.some((control) => {
    control.focus();
    return document.activeElement === control;
  });
  // With nowhere to go, an arrow may scroll, but it must not change a setting.
  if (moved || focused.matches("input, select")) event.preventDefault();
});
