// Rewrites stylesheets for old browsers. What depends on the page as it stands is left to
// restyle.js, which is given a list of chores. See docs/browsers.md.
import isPseudoClass from "@csstools/postcss-is-pseudo-class";
import { selectorSpecificity } from "@csstools/selector-specificity";
import postcss from "postcss";
import selectorNot from "postcss-selector-not";
import selectorParser from "postcss-selector-parser";

const MATH = /(?<![\w-])(min|max|clamp)\(/;
const CONTAINER_UNIT = /\dcq(w|h|i|b|min|max)\b/;
const CONDITION =
  /^\((min-|max-)?(width|height|aspect-ratio)\s*(:|[<>]=?)\s*([\d.\s/]+|[\d.]+(?:px|r?em))\)$/;
const SIDES = { inline: ["left", "right"], block: ["top", "bottom"] };
const TRANSFORMS = { translate: "0", rotate: "0deg", scale: "1" };

/**
 * Takes every sheet at once, as a Map from path to text, since one may use another's variables.
 * `faults` names what could not be lowered.
 */
export function lower(sources) {
  const chores = { has: [], queries: [], containers: [], formulas: [], ratios: [], gaps: [] };
  const faults = [];
  const roots = [...sources].map(([from, text]) => postcss.parse(text, { from }));
  const uses = { math: finder(roots, MATH), container: finder(roots, CONTAINER_UNIT) };
  const refuse = ({ source }, why) =>
    faults.push(`${source.input.file}:${source.start.line} ${why}`);
  for (const root of roots) {
    root.walkDecls(respell);
    root.walkRules((rule) => {
      if (!inKeyframes(rule)) rule.selector = renamePseudoClasses(rule.selector);
    });
    root.walkRules(/:has\(/, (rule) => lowerHas(rule, chores, refuse));
    postcss([isPseudoClass(), selectorNot()]).process(root, { from: undefined }).sync();
    root.walkAtRules("container", (query) => lowerQuery(query, chores, refuse));
    root.walkRules(mergeTransforms);
    for (const declaration of declarationsOf(root)) delegate(declaration, chores, uses);
  }
  const paths = [...sources.keys()];
  return { sheets: new Map(roots.map((root, at) => [paths[at], root])), chores, faults };
}

const inKeyframes = (rule) => rule.parent.name === "keyframes";
const variablesIn = (value) => value.match(/--[\w-]+/g) ?? [];
const withoutPseudoElements = (selector) => selector.replace(/::[\w-]+/g, ":not(_)");

function declarationsOf(root) {
  const all = [];
  root.walkDecls((declaration) => void all.push(declaration));
  return all;
}

/** Tells whether a value holds the pattern, itself or by way of variables. */
function finder(roots, pattern) {
  const variables = roots.flatMap(declarationsOf).filter(({ variable }) => variable);
  const found = new Set();
  const holds = (value) =>
    pattern.test(value) || variablesIn(value).some((name) => found.has(name));
  for (let before = -1; before < found.size; ) {
    before = found.size;
    for (const { prop, value } of variables) if (holds(value)) found.add(prop);
  }
  return holds;
}

/** Newer spellings of what old browsers can do. Every language here is written left to right. */
function respell(declaration) {
  declaration.value = declaration.value.replace(/(?<=\d)[dsl](?=v[wh]\b)/g, "");
  const { prop, value } = declaration;
  const values = postcss.list.space(value);
  const become = (pairs) =>
    declaration.replaceWith(pairs.map(([prop, value]) => declaration.clone({ prop, value })));
  const logical = prop.match(/^(margin|padding|inset|border)-(inline|block)(?:-(start|end))?$/);
  if (prop === "inset") {
    const [top, right = top, bottom = top, left = right] = values;
    become(Object.entries({ top, right, bottom, left }));
  } else if (logical) {
    const [, box, axis, end] = logical;
    const [first, second = first] = box === "border" ? [value] : values;
    const [start, finish] = SIDES[axis].map((side) => (box === "inset" ? side : `${box}-${side}`));
    become([
      ...(end === "end" ? [] : [[start, first]]),
      ...(end === "start" ? [] : [[finish, second]]),
    ]);
  } else if (prop === "overflow-wrap") {
    declaration.cloneBefore({
      prop: "word-break",
      value: value === "anywhere" ? "break-word" : "normal",
    });
  } else if (/^(align|justify|place)-/.test(prop)) {
    declaration.value = value.replace(/(?<![\w-])(start|end)\b/g, "flex-$1");
  } else if (prop.startsWith("transition")) {
    declaration.value = value.replace(/\b(translate|rotate|scale)\b/g, "transform");
  }
}

const renamePseudoClasses = (selector) =>
  selector.replaceAll(":where(", ":is(").replaceAll(":focus-visible", "[data-focus-visible]");

/** Each `:has()` becomes an attribute of the same weight. */
function lowerHas(rule, chores, refuse) {
  const replace = (has) => {
    if (has.value !== ":has") return;
    const wanted = has.nodes.map((selector) => String(selector).trim());
    if (wanted.some((selector) => /^[+~]|:(has|is|hover|active)\b/.test(selector))) {
      refuse(rule, ":has() can look only inside, with no :has, :is, :hover or :active in it");
    }
    let subject = "";
    for (let node = has.prev(); node && node.type !== "combinator"; node = node.prev()) {
      if (node.type === "class" || node.type === "tag") subject = String(node).trim() + subject;
    }
    const inside = wanted.map((selector) => `:scope ${selector}`).join();
    const mark = `data-has-${chores.has.length}`;
    chores.has.push({ mark, selector: subject || "*", inside });
    const { b, c } = selectorSpecificity(has);
    const same = `[${mark}]`.repeat(Math.max(b, 1)) + ":not(_)".repeat(b ? c : 0);
    has.replaceWith(...selectorParser().astSync(same).first.nodes);
  };
  rule.selector = selectorParser((all) => all.walkPseudos(replace)).processSync(rule.selector);
}

/** The rules of an `@container` come to ask for an attribute instead. */
function lowerQuery(query, chores, refuse) {
  const [, name, rest] = query.params.match(/^([\w-]*)\s*(.*)$/s);
  const conditions = rest.split(/\s+and\s+/).flatMap((text) => {
    const [, bound, feature, sign, value] = text.match(CONDITION) ?? [];
    if (feature) return { feature, sign: { "min-": ">=", "max-": "<=" }[bound] ?? sign, value };
    refuse(query, "@container can compare width, height and aspect-ratio, joined by `and`");
    return [];
  });
  const mark = `data-query-${chores.queries.length}`;
  const selectors = [];
  query.walkRules((rule) => {
    selectors.push(withoutPseudoElements(rule.selector));
    rule.selectors = rule.selectors.map((one) => one.replace(/(?=::)|$/, `[${mark}]`));
  });
  chores.queries.push({ mark, selector: selectors.join(), name, conditions });
  query.replaceWith(query.nodes);
}

/** Variables let two rules each set a part of one transform. old.css stops them being inherited. */
function mergeTransforms(rule) {
  const parts = rule.nodes.filter(({ prop }) => prop in TRANSFORMS);
  if (parts.length === 0) return;
  for (const part of parts) {
    const value =
      part.value === "none" ? TRANSFORMS[part.prop] : postcss.list.space(part.value).join();
    part.assign({ prop: `--old-${part.prop}`, value });
  }
  const own = rule.nodes.find(({ prop }) => prop === "transform")?.remove();
  const merged = Object.keys(TRANSFORMS).map((name) => {
    const value = inKeyframes(rule) && parts.find(({ prop }) => prop === `--old-${name}`)?.value;
    return `${name}(${value || `var(--old-${name})`})`;
  });
  if (own && own.value !== "none") merged.push(own.value);
  parts.at(-1).cloneAfter({ prop: "transform", value: merged.join(" ") });
}

/** The rules whose elements a declaration styles. */
function ownersOf({ parent }) {
  if (parent.type !== "rule") return [];
  if (!inKeyframes(parent)) return [parent];
  return declarationsOf(parent.root())
    .filter(({ prop }) => prop.startsWith("animation"))
    .filter(({ value }) => value.split(/[\s,]+/).includes(parent.parent.params))
    .map((animation) => animation.parent);
}

function delegate(declaration, chores, uses) {
  const { prop, value, variable } = declaration;
  const owners = ownersOf(declaration);
  if (variable || owners.length === 0) return;
  const selector = owners.map((rule) => withoutPseudoElements(rule.selector)).join();
  if (/^(row-|column-)?gap$/.test(prop)) chores.gaps.push(selector);
  if (prop === "aspect-ratio") {
    chores.ratios.push(selector);
    declaration.cloneAfter({ prop: "--old-ratio" });
  } else if (prop === "container" || prop === "container-type") {
    const [type, name = ""] = value.split(/\s*\/\s*/).reverse();
    chores.containers.push({ selector, name });
    declaration.assign({ prop: "contain", value: type === "size" ? "size layout" : "layout" });
  } else if (uses.math(value) || uses.container(value)) {
    // The browser fills in the formula's variables, and restyle.js does the sum.
    const id = chores.formulas.length;
    const pseudo = owners[0].selector.match(/::[\w-]+/)?.[0];
    chores.formulas.push({ id, selector, pseudo, prop, contained: uses.container(value) });
    for (const rule of owners) rule.append({ prop: `--formula-${id}`, value });
    declaration.value = `var(--result-${id}, var(--formula-${id}))`;
  }
}
