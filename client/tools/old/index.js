// Runs in an old browser, ahead of the app: what Chromium 77 and iOS 15 lack.
import "./old.css";
import "./restyle.js";

// tsconfig.json allows nothing later than ES2022. core-js would add 8 kB for these three.
function supply(owner, name, value) {
  if (!owner[name]) Object.defineProperty(owner, name, { value, writable: true });
}
for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)]) {
  supply(prototype, "at", function (index) {
    return this[index < 0 ? this.length + index : index];
  });
}
supply(Object, "hasOwn", (object, key) => !!Object.getOwnPropertyDescriptor(object, key));
supply(String.prototype, "replaceAll", function (found, by) {
  const plain = typeof found === "string";
  return this.replace(plain ? RegExp(found.replace(/\W/g, "\\$&"), "g") : found, by);
});

if (!window.HTMLDialogElement) {
  // Only iOS before 15.4 needs it, and not for the first screen.
  HTMLUnknownElement.prototype.showModal = async function () {
    (await import("./dialogs.js")).dialogs.registerDialog(this);
    if (this.isConnected) this.showModal();
  };
}

Element.prototype.replaceChildren ??= function (...children) {
  this.textContent = "";
  this.append(...children);
};

for (const { prototype } of [CanvasRenderingContext2D, Path2D]) {
  prototype.roundRect ??= function (x, y, width, height, radius) {
    this.moveTo(x + radius, y);
    this.arcTo(x + width, y, x + width, y + height, radius);
    this.arcTo(x + width, y + height, x, y + height, radius);
    this.arcTo(x, y + height, x, y, radius);
    this.arcTo(x, y, x + width, y, radius);
    this.closePath();
  };
}

// Chromium before 90 ignores a listener's `signal`. Elsewhere, removing it twice does no harm.
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, listener, options) {
  const target = this ?? window;
  if (options?.signal?.aborted) return;
  listen.call(target, type, listener, options);
  options?.signal?.addEventListener("abort", () =>
    target.removeEventListener(type, listener, options),
  );
};

// In place of :focus-visible.
let byKeys = true;
addEventListener("keydown", () => (byKeys = true), true);
addEventListener("pointerdown", () => (byKeys = false), true);
addEventListener("focusin", ({ target }) => {
  const typedIn = target.matches("textarea, input:not([type=radio]):not([type=checkbox])");
  target.toggleAttribute("data-focus-visible", byKeys || typedIn);
});
addEventListener("focusout", ({ target }) => target.removeAttribute("data-focus-visible"));
