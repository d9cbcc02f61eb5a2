// Fails on whatever in src/ neither runs on Chromium 77 and iOS 15 nor is lowered for them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { lower } from "./lower.mjs";

const words = (text) => new Set(text.split(/\s+/));

/** What may be left in a sheet once it is lowered. Check a browser table before adding to these. */
const AT_RULES = words("media supports keyframes font-face page import");
const PSEUDOS = words(`:root :not :hover :active :focus :focus-within :checked :disabled :enabled
  :empty :first-child :last-child :only-child :nth-child :nth-last-child :first-of-type
  :last-of-type :only-of-type :nth-of-type :nth-last-of-type :invalid :valid :required :lang
  :placeholder-shown :indeterminate :target :link :visited :fullscreen ::before ::after ::backdrop
  ::placeholder ::selection ::first-letter ::first-line ::marker`);
const FUNCTIONS = words(`var env calc min max clamp url format local attr counter counters rgb rgba
  hsl hsla repeat minmax fit-content cubic-bezier steps inset circle ellipse polygon blur
  brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia perspective
  matrix translate translateX translateY translate3d rotate rotateX rotateY rotateZ rotate3d scale
  scaleX scaleY skew skewX skewY linear-gradient radial-gradient conic-gradient
  repeating-linear-gradient repeating-radial-gradient repeating-conic-gradient`);
const UNITS = words(
  "% px em rem ch ex vw vh vmin vmax cqw cqh cqi cqb cqmin cqmax fr deg turn s ms mm cm in pt",
);
const NEW_DECLARATION =
  /^(container-name|field-sizing|anchor-name|position-(anchor|area)|animation-(timeline|composition)|(border|margin|padding)-(inline|block)-.*|border-(start|end)-.*):|^overflow.*:.*\bclip\b|\bsubgrid\b/;

/** A use that first tests for the feature says so with a comment, "If present", on the line above. */
const NEW_SCRIPT =
  /\(\?<[=!]|["'`].*:(is|where|has)\(|["'`].*:(focus-visible|modal)\b|\b(structuredClone|WeakRef|FinalizationRegistry|AggregateError|Promise\.any|AbortSignal\.\w+|Intl\.(Segmenter|DisplayNames|DurationFormat)|(Dec|C)ompressionStream|OffscreenCanvas|BroadcastChannel|requestIdleCallback|URL\.(canParse|parse))\b|\.(randomUUID|throwIfAborted|getAnimations|checkVisibility|showPopover|showPicker|requestSubmit|createConicGradient|startViewTransition)\(|\b(inert|popover)=|\b(dateStyle|timeStyle):/;

const folder = process.argv[2] ?? fileURLToPath(new URL("../../src", import.meta.url));
const read = (pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => [join(folder, path), readFileSync(join(folder, path), "utf8")]);

const { sheets, faults } = lower(new Map(read(/\.css$/)));
for (const [path, root] of sheets) {
  root.walk((node) => {
    const refuse = (what) =>
      faults.push(`${path}:${(node.source ?? node.parent.source).start.line} ${what}`);
    if (node.type === "atrule" && !AT_RULES.has(node.name)) refuse(`@${node.name}`);
    if (node.type !== "decl" && node.type !== "comment" && node.parent.type === "rule")
      refuse("nesting");
    if (node.type === "rule") {
      selectorParser()
        .astSync(node.selector)
        .walkPseudos(({ value, nodes }) => {
          if (!PSEUDOS.has(value) && !value.startsWith("::-")) refuse(value);
          if (value === ":not" && !isSimple(nodes)) refuse(`:not(${nodes}), which is not simple`);
        });
    }
    if (node.type !== "decl") return;
    if (NEW_DECLARATION.test(`${node.prop}:${node.value}`)) refuse(`${node.prop}: ${node.value}`);
    valueParser(node.value).walk(({ type, value }) => {
      if (type === "function" && value && !FUNCTIONS.has(value)) refuse(`${value}()`);
      const { unit } = (type === "word" && valueParser.unit(value)) || {};
      if (unit && !UNITS.has(unit)) refuse(`the unit ${unit}`);
    });
  });
}

function isSimple(selectors) {
  return selectors.length === 1 && selectors[0].nodes.length === 1;
}

for (const [path, text] of read(/(?<!\.test)\.tsx?$/)) {
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    const found = !/^\s*(\/\/|\/?\*)/.test(line) && line.match(NEW_SCRIPT);
    if (found && !lines[at - 1]?.includes("If present"))
      faults.push(`${path}:${at + 1} ${found[0]}`);
  }
}

if (faults.length > 0) {
  console.error("Too new for Chromium 77 or iOS 15, and not lowered (see docs/browsers.md):");
  console.error([...new Set(faults)].join("\n"));
  process.exit(1);
}
