/**
 * A main button gives way to something else, which the second half of a double tap would press.
 * For a moment after a tap, controls.css lays a shield over the place where the button was.
 */
const SHIELD_TIME = 300;
const MAIN_BUTTON = ":is(.dock button, .sheet > .stack > button)[type=button]";

let lowering: ReturnType<typeof setTimeout> | undefined;

addEventListener(
  "click",
  ({ target, detail }) => {
    const byKeyboard = detail === 0;
    const button = (target as Element).closest(MAIN_BUTTON);
    if (byKeyboard || !button) return;
    const { classList, style } = document.documentElement;
    const { top, height } = (button.closest(".dock") ?? button).getBoundingClientRect();
    style.setProperty("--tapped-top", `${top}px`);
    style.setProperty("--tapped-height", `${height}px`);
    classList.add("just-tapped");
    clearTimeout(lowering);
    lowering = setTimeout(() => classList.remove("just-tapped"), SHIELD_TIME);
  },
  true,
);
