/**
 * A phone's keyboard. Android shrinks the page to make room for it. An iPhone covers the page and
 * slides it up, clock and all, so there the page is fitted to the part that can still be seen.
 *
 * Either way the root has the class `keyboard`, for screens that then show less.
 */
const LEAST_KEYBOARD = 120;
/** In pixels. A phone held upright is only this short with its keyboard up. */
const SHORT = 420;

function fit() {
  const { classList, style, clientHeight } = document.documentElement;
  const seen = window.visualViewport;
  // A page that has been zoomed into is partly out of sight by choice.
  if (!seen || seen.scale > 1.01) return;
  const covered = clientHeight - seen.height > LEAST_KEYBOARD;
  const short = seen.height <= SHORT && seen.width <= 1.5 * seen.height;
  classList.toggle("keyboard", covered || short);
  style.setProperty("--seen-top", `${seen.offsetTop}px`);
  style.setProperty("--seen-height", `${seen.height}px`);
}

for (const event of ["resize", "scroll"]) window.visualViewport?.addEventListener(event, fit);
fit();
