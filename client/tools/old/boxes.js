// Runs in Chromium before 88: `aspect-ratio` and a flex box's `gap`, by heights and margins.
// Each step reads every box before it writes to any, so that the page is laid out once a step.
let written = [];

function write([element, property, pixels]) {
  written.push([element, property, element.style.getPropertyValue(property)]);
  element.style.setProperty(property, `${pixels}px`);
}

export function reshape(shaped, spaced) {
  for (const [element, property, before] of written.reverse())
    element.style.setProperty(property, before);
  written = [];
  const boxes = spaced.flatMap(flexBox);
  boxes.flatMap(gapsAlong).forEach(write);
  const wrapped = boxes
    .filter(({ wraps }) => wraps)
    .map((box) => ({ ...box, lines: linesOf(box) }));
  wrapped.flatMap(gapsAcross).forEach(write);
  // A line needs no gap at its end, unless the next item would then squeeze on to it.
  const ends = (box) => box.lines.slice(0, -1).map((line) => line.at(-1));
  const setEnds = (box, gap) => {
    for (const { node, margins } of ends(box)) {
      if (margins?.right !== undefined) write([node, "margin-right", margins.right + gap]);
    }
  };
  for (const box of wrapped) setEnds(box, 0);
  const shape = (lines) => lines.map((line) => line.length).join();
  const squeezed = wrapped.filter((box) => shape(linesOf(box)) !== shape(box.lines));
  for (const box of squeezed) setEnds(box, box.along);
  shaped.flatMap(heightOf).forEach(write);
}

function flexBox(element) {
  const style = getComputedStyle(element);
  if (!style.display.endsWith("flex")) return [];
  const [rowGap, columnGap] = [style.rowGap, style.columnGap].map(
    (gap) => Number.parseFloat(gap) || 0,
  );
  const column = style.flexDirection.startsWith("column");
  const items = [...element.childNodes].flatMap(flexItem).sort((a, b) => a.order - b.order);
  if (style.flexDirection.endsWith("reverse")) items.reverse();
  const wraps = !column && style.flexWrap !== "nowrap" && items.length > 1;
  return { items, column, wraps, along: column ? rowGap : columnGap, across: rowGap };
}

/** Bare text is an item too, but it has no margins. Nor does a margin of `auto` count as one. */
function flexItem(node) {
  if (node instanceof Text) return node.data.trim() ? { node, order: 0 } : [];
  if (!(node instanceof Element)) return [];
  const { display, position, order } = getComputedStyle(node);
  if (display === "contents") return [...node.childNodes].flatMap(flexItem);
  if (display === "none" || position === "absolute" || position === "fixed") return [];
  const computed = node.computedStyleMap();
  const margins = {};
  for (const side of ["top", "right", "bottom", "left"]) {
    const { unit, value } = computed.get(`margin-${side}`);
    if (unit === "px") margins[side] = value;
  }
  return { node, margins, order: Number(order) };
}

const widen = ({ node, margins }, side, gap) =>
  gap && margins?.[side] !== undefined ? [[node, `margin-${side}`, margins[side] + gap]] : null;

function gapsAlong({ items, column, along }) {
  const [after, before] = column ? ["bottom", "top"] : ["right", "left"];
  return items
    .slice(1)
    .flatMap((item, at) => widen(items[at], after, along) ?? widen(item, before, along) ?? []);
}

const gapsAcross = ({ lines, across }) =>
  lines
    .slice(1)
    .flat()
    .flatMap((item) => widen(item, "top", across) ?? []);

function linesOf({ items }) {
  const lines = [];
  let reached = Infinity;
  for (const item of items) {
    const { left, width } = placeOf(item.node);
    if (left + width / 2 < reached) lines.push([]);
    lines.at(-1).push(item);
    reached = left + width;
  }
  return lines;
}

/** Where possible, as laid out: an item may be in the middle of an animation. */
function placeOf(node) {
  if (node instanceof HTMLElement) return { left: node.offsetLeft, width: node.offsetWidth };
  const range = document.createRange();
  range.selectNode(node);
  const { left, width } = range.getBoundingClientRect();
  const parent = node.parentElement;
  const origin = getComputedStyle(parent).position === "static" ? parent.offsetLeft : 0;
  return { left: left - parent.getBoundingClientRect().left + origin, width };
}

function heightOf(element) {
  const style = getComputedStyle(element);
  const [across, down = 1] = style.getPropertyValue("--old-ratio").split("/");
  const height = (Number.parseFloat(style.width) * down) / across;
  const free = element.computedStyleMap().get("height").value === "auto" || style.height === "0px";
  return free && height ? [[element, "height", height]] : [];
}
