/**
 * A tap counts only for a control that was under the finger, unchanged, long enough to be seen.
 *
 * The timer, other players and the first half of a double tap all change the screen under a finger
 * that is on its way down. So a control that appears, moves, is reworded, is enabled or comes out
 * from behind a sheet is marked `data-new` for a moment, and controls.css lets no pointer reach it.
 * Keys are never held back, since the focus does not jump to a new control.
 *
 * A screen needs to do one thing only: if a control keeps its words and its place but comes to
 * mean something else, as "No idea" does for the next card, give it a new `key`.
 */
const CONTROLS = "button, a[href], summary, select, [role=button], [type=radio], [type=checkbox]";

/** A change that follows one's own tap is expected. The wait need only outlast a double tap. */
const EXPECTED = 0.6;

/** The longest that a browser takes to turn a lifted finger into a click, in milliseconds. */
const CLICK_DELAY = 400;

interface Point {
  x: number;
  y: number;
}

interface Look {
  wording: string;
  covered: boolean;
  /** Its middle on the screen, and in the layout, which neither scrolling nor animation moves. */
  onScreen: Point;
  inLayout: Point;
  width: number;
  height: number;
}

const looks = new WeakMap<Element, Look>();
const readyAt = new WeakMap<Element, number>();
const press = { began: 0, ended: -Infinity };
let actedAt = -Infinity;
/** What was tapped or typed in, for as long as the page is answering that. */
let acting: Element | null = null;

/** A label is tapped for the sake of its input, so the two are one control. */
function controlAt(part: Element) {
  const label = part.closest("label");
  return label?.querySelector(CONTROLS) ? label : part.closest<HTMLElement>(CONTROLS);
}

function lookOf(control: HTMLElement, sheet: Element | undefined): Look {
  const { left, top, width, height } = control.getBoundingClientRect();
  const inLayout = { x: control.offsetWidth / 2, y: control.offsetHeight / 2 };
  for (let box = control; box; box = box.offsetParent as HTMLElement) {
    inLayout.x += box.offsetLeft || 0;
    inLayout.y += box.offsetTop || 0;
  }
  const words = control.getAttribute("aria-label") ?? control.textContent;
  return {
    wording: `${control.matches(":disabled")} ${words}`,
    covered: !!sheet && !sheet.contains(control),
    onScreen: { x: left + width / 2, y: top + height / 2 },
    inLayout,
    width: control.offsetWidth,
    height: control.offsetHeight,
  };
}

function isNew(control: Element, now: Look): boolean {
  const before = looks.get(control);
  if (!before || (before.covered && !now.covered)) return true;
  const moved = (place: "onScreen" | "inLayout") =>
    Math.abs(now[place].x - before[place].x) > now.width / 4 ||
    Math.abs(now[place].y - before[place].y) > now.height / 4;
  if (moved("onScreen") && moved("inLayout")) return true;
  // Lifting a card rewords "Keep" on the spot. That is the player's own doing, and no surprise.
  return now.wording !== before.wording && (acting === null || acting === control);
}

function survey() {
  const sheet = [...document.querySelectorAll("dialog[open]")].pop();
  const fresh: Element[] = [];
  for (const control of new Set([...document.querySelectorAll(CONTROLS)].map(controlAt))) {
    if (!control) continue;
    const look = lookOf(control, sheet);
    if (isNew(control, look)) fresh.push(control);
    looks.set(control, look);
  }
  if (fresh.length > 0) holdBack(fresh);
}

function holdBack(controls: Element[]) {
  const full = Number(getComputedStyle(document.body).getPropertyValue("--time-to-see"));
  const now = performance.now();
  const wait = now - actedAt < full ? full * EXPECTED : full;
  const until = now + wait;
  const held = controls.filter((control) => (readyAt.get(control) ?? 0) < until);
  for (const control of held) {
    readyAt.set(control, until);
    control.setAttribute("data-new", "");
  }
  setTimeout(() => {
    for (const control of held) {
      if (readyAt.get(control) === until) control.removeAttribute("data-new");
    }
  }, wait);
}

function noteAction({ target }: Event) {
  actedAt = performance.now();
  acting = controlAt(target as Element) ?? (target as Element);
  setTimeout(() => {
    acting = null;
  });
}

/** The finger may have come down before the control was ready, and lifted afterwards. */
function checkClick(event: MouseEvent) {
  const control = controlAt(event.target as Element);
  if (!control) return;
  const byPointer = event.detail > 0;
  const began = event.timeStamp - press.ended < CLICK_DELAY ? press.began : event.timeStamp;
  if (byPointer && began < (readyAt.get(control) ?? 0)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    noteAction(event);
  }
}

/** A screen reader may click with no pointer at all, and must not be judged by an old press. */
function notePress({ type, timeStamp }: PointerEvent) {
  if (type === "pointerdown") press.began = timeStamp;
  else press.ended = timeStamp;
}

new MutationObserver(survey).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["aria-label", "class", "disabled", "hidden", "open"],
});
addEventListener("resize", survey);
addEventListener("pointerdown", notePress, true);
addEventListener("pointerup", notePress, true);
addEventListener("click", checkClick, true);
addEventListener("input", noteAction, true);
