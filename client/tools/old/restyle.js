// Runs in an old browser: does the chores that lower.mjs left, whenever the page has changed and
// before it is painted or measured.
import chores from "old:chores";
import { reshape } from "./boxes.js";
import { solve } from "./formulas.js";

/** A size can depend on a container, which depends on a font's size, and so on. */
const MOST_ROUNDS = 6;

const root = document.documentElement;
const hasMath = CSS.supports("width", "min(1px, 1%)");
const hasRatios = CSS.supports("aspect-ratio", "1");
// Nothing tells of flex gaps directly. They came in Chromium 84, as did this.
const hasGaps = hasRatios || CSS.supports("appearance", "none");
const formulas = chores.formulas.filter(({ contained }) => contained || !hasMath);

const all = (selector) => (selector ? [...document.querySelectorAll(selector)] : []);
const number = (text) => Number.parseFloat(text) || 0;
const fontSize = (element) => (element ? number(getComputedStyle(element).fontSize) : 16);

function inner(element) {
  if (!element) return { width: root.clientWidth, height: root.clientHeight };
  const style = getComputedStyle(element);
  return {
    width: element.clientWidth - number(style.paddingLeft) - number(style.paddingRight),
    height: element.clientHeight - number(style.paddingTop) - number(style.paddingBottom),
  };
}

function containerOf(element, name) {
  const fitting = chores.containers.filter((container) => !name || container.name === name);
  return element.parentElement?.closest(fitting.map(({ selector }) => selector).join() || "_");
}

function pixelsIn(unit, element, prop = "") {
  const parent = element.parentElement;
  if (unit === "px") return 1;
  if (unit === "rem") return fontSize(element === root ? null : root);
  if (unit === "em") return fontSize(prop.startsWith("font") ? parent : element);
  if (unit === "%") {
    if (prop.startsWith("font")) return fontSize(parent) / 100;
    const around = getComputedStyle(element).position === "fixed" ? null : parent;
    const { width, height } = inner(/^grid|gap$/.test(prop) ? element : around);
    return (/height$|^top|^bottom|rows$/.test(prop) ? height : width) / 100;
  }
  const [, whole, side] = unit.match(/^(v|cq)(w|h|i|b|min|max)$/) ?? [];
  if (!whole) return undefined;
  const { width: w, height: h } = inner(whole === "cq" ? containerOf(element) : null);
  return { w, h, i: w, b: h, min: Math.min(w, h), max: Math.max(w, h) }[side] / 100;
}

function meets(container, { feature, sign, value }) {
  const size = inner(container);
  const [top, bottom = 1] = value.split("/");
  const limit = (number(top) / bottom) * (pixelsIn(value.match(/[a-z]*$/)[0], container) ?? 1);
  const over = (size[feature] ?? size.width / size.height) - limit;
  return sign.includes(over > 0 ? ">" : over < 0 ? "<" : "=");
}

/** These three list what is out of date, as functions that put it right. */
const staleMarks = ({ mark, selector }, holds) =>
  all(`${selector}, [${mark}]`)
    .filter((element) => holds(element) !== element.hasAttribute(mark))
    .map((element) => () => element.toggleAttribute(mark));

const staleQuery = (query) =>
  staleMarks(query, (element) => {
    const container = containerOf(element, query.name);
    return !!container && query.conditions.every((condition) => meets(container, condition));
  });

const staleResults = ({ id, selector, pseudo, prop }) =>
  all(selector).flatMap((element) => {
    const pixels = (unit) => pixelsIn(unit, element, prop);
    const formula = getComputedStyle(element, pseudo)
      .getPropertyValue(`--formula-${id}`)
      .replace(/([\d.]+)(cq[a-z]+)/g, (_, count, unit) => `${count * pixels(unit)}px`);
    const result = (hasMath ? formula : solve(formula, pixels)).trim();
    if (result === element.style.getPropertyValue(`--result-${id}`).trim()) return [];
    return () => element.style.setProperty(`--result-${id}`, result);
  });

let busy = false;

function restyle() {
  busy = true;
  try {
    for (const has of chores.has) {
      for (const mend of staleMarks(has, (element) => !!element.querySelector(has.inside))) mend();
    }
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const stale = [...chores.queries.flatMap(staleQuery), ...formulas.flatMap(staleResults)];
      if (round > 0 && stale.length === 0) break;
      for (const mend of stale) mend();
      if (!hasRatios) reshape(all(chores.ratios.join()), hasGaps ? [] : all(chores.gaps.join()));
    }
  } finally {
    changes.takeRecords();
    busy = false;
  }
}

const changes = new MutationObserver(restyle);
changes.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
addEventListener("resize", restyle);
// A stylesheet or a picture has arrived, or a box has been ticked.
for (const event of ["load", "change"]) document.addEventListener(event, restyle, true);
document.fonts.addEventListener?.("loadingdone", restyle);

// Code that measures the page straight after changing it must see the finished layout.
for (const name of ["scrollWidth", "scrollHeight", "clientWidth", "clientHeight"]) {
  const { get } = Object.getOwnPropertyDescriptor(Element.prototype, name);
  Object.defineProperty(Element.prototype, name, {
    get() {
      if (!busy && changes.takeRecords().length > 0) restyle();
      return get.call(this);
    },
  });
}
