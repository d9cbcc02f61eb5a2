// Run in a page, this lists what does not fit. It measures every line of text and every control.
// `inView` selects what must be seen without scrolling, beside the main button.
(inView) => {
  const SLACK = 1.5;
  const FINGER = [44, 30];
  const tv = document.documentElement.classList.contains("tv");
  const smallestType = tv ? 20 : 11;
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const found = new Set();
  for (const box of [root, ...document.querySelectorAll(".screen")]) box.scrollTop = 0;

  const name = (element) => [element.localName, ...element.classList].join(".");
  const report = (fault, ...items) =>
    found.add(`${fault}: ${items.map((item) => item.label).join(" and ")}`);
  const outside = (inner, outer, [from, to]) =>
    inner[from] < outer[from] - SLACK || inner[to] > outer[to] + SLACK;
  const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];
  const shared = (a, b, [from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const meet = (a, b) => shared(a, b, ACROSS) > SLACK && shared(a, b, DOWN) > SLACK;
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, option");
  const item = (element, box = element.getBoundingClientRect(), text = element.textContent) => ({
    element,
    box: { left: box.left, right: box.right, top: box.top, bottom: box.bottom },
    label: `${name(element)} "${text.trim().slice(0, 30)}"`,
  });
  const all = (selector) => [...root.querySelectorAll(selector)].filter(shown).map((e) => item(e));
  function* upFrom(element) {
    for (let at = element; at && at !== root.parentElement; at = at.parentElement) yield at;
  }

  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    const lines = [...range.getClientRects()].map(({ left, right, top, height }) => {
      // A font's box is taller than its letters, and may rightly reach into the next line.
      const middle = top + height / 2;
      const box = { left, right, top: middle - 0.35 * size, bottom: middle + 0.35 * size };
      return { ...item(node.parentElement, box, node.data), size };
    });
    if (lines.length && size < smallestType) report(`type of ${Math.floor(size)} px`, lines[0]);
    // What people type may be any length, but the product's own words must stay whole.
    const wraps = getComputedStyle(node.parentElement).whiteSpace !== "nowrap";
    if (lines.length > 1 && wraps && !node.parentElement.closest("bdi")) {
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const hyphenated = getComputedStyle(node.parentElement).hyphens === "auto";
        const tops = new Set([...range.getClientRects()].map(({ top }) => top));
        if (tops.size > 1 && !hyphenated) report(`"${word}" is split`, lines[0]);
      }
    }
    return lines;
  }

  /** Cuts an item down to what its boxes let through, and reports what no scrolling would show. */
  function trim(one) {
    for (const holder of upFrom(one.size ? one.element : one.element.parentElement)) {
      const style = getComputedStyle(holder);
      if (style.display === "inline" || style.display === "contents") continue;
      const edge = holder.getBoundingClientRect();
      const framed = parseFloat(style.borderLeftWidth) > 0 || holder.matches("button, body");
      for (const [axis, overflow] of [[ACROSS, style.overflowX], [DOWN, style.overflowY]]) {
        if (!outside(one.box, edge, axis)) continue;
        if (overflow === "visible") {
          if (framed && !one.pinned) report(`spills out of ${name(holder)}`, one);
          continue;
        }
        const elided = style.textOverflow === "ellipsis" && edge.width > 2.5 * one.size;
        const fading = style.maskImage !== "none" || style.webkitLineClamp !== "none";
        if (overflow !== "auto" && !elided && !fading) report(`clipped by ${name(holder)}`, one);
        one.box[axis[0]] = Math.max(one.box[axis[0]], edge[axis[0]]);
        one.box[axis[1]] = Math.min(one.box[axis[1]], edge[axis[1]]);
        if (one.box[axis[0]] >= one.box[axis[1]]) return false;
      }
      // Such as a badge on a card's corner.
      one.pinned ||= style.position === "absolute";
    }
    return true;
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && shown(node.parentElement) && !node.parentElement.closest("svg"))
      lines.push(...linesOf(node));
  }
  const controls = all("button, a.button, summary, select, input[type=text], input:not([type])");
  for (const one of controls) {
    const { offsetWidth: width, offsetHeight: height } = one.element;
    if (!tv && (width < FINGER[0] || height < FINGER[1]))
      report(`${width} by ${height} px is too small for a finger`, one);
  }

  // A screen scrolls under its dock, and cards in a hand overlap as real ones do.
  const layer = ({ element }) => element.closest(`.fan > *, .surface-board${tv ? "" : ", .dock"}`);
  const items = [...lines, ...controls].filter(trim);
  items.forEach((a, place) => {
    for (const b of items.slice(place + 1)) {
      const nested = a.element === b.element || [[a, b], [b, a]].some(
        ([outer, inner]) => !outer.size && outer.element.contains(inner.element));
      if (meet(a.box, b.box) && !nested && layer(a) === layer(b)) report("overlap", a, b);
    }
  });
  for (const stage of all(".surface-canvas, .poster").filter(trim)) {
    const own = stage.element.closest(".stage") ?? stage.element.closest(".surface-box");
    for (const other of items)
      if (!own?.contains(other.element) && !other.element.closest(".dock") && meet(stage.box, other.box))
        report("overlap", stage, other);
  }

  for (const box of [document.documentElement, ...root.querySelectorAll(".screen"), root]) {
    if (box.scrollWidth > box.clientWidth + SLACK) report("scrolls sideways", item(box));
  }

  const wanted = all(".dock :is(button, input), .button:is(.primary, .go)");
  for (const selector of inView) {
    const matches = all(selector);
    if (matches.length === 0) found.add(`missing: ${selector}`);
    wanted.push(...matches);
  }
  const [dock] = tv ? [] : all(".dock");
  for (const one of wanted) {
    const frame = (one.element.closest(".screen") ?? root).getBoundingClientRect();
    const under = dock && !dock.element.contains(one.element) && shared(one.box, dock.box, ACROSS) > 0;
    // The top of the dock is clear.
    const bottom = Math.min(frame.bottom, innerHeight, under ? dock.box.top + 6 : innerHeight);
    if (outside(one.box, { top: Math.max(frame.top, 0), bottom }, DOWN))
      report(`out of view by ${Math.round(one.box.bottom - bottom)} px`, one);
  }
  return [...found];
}
