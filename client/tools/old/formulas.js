// Runs in an old browser: the arithmetic of min(), max() and clamp().
const FUNCTIONS = {
  "(": (value) => value,
  "calc(": (value) => value,
  "min(": Math.min,
  "max(": Math.max,
  "clamp(": (least, wanted, most) => Math.max(least, Math.min(wanted, most)),
};
const TOKEN = /\s*([a-z]*\(|[+-]?[\d.]+(?:e-?\d+)?[a-z%]*|\S)/y;

/** Replaces each of them in a CSS value with its result. `pixelsIn` knows the units of length. */
export function solve(value, pixelsIn) {
  const found = /(^|[^\w-])(?=(min|max|clamp)\()/.exec(value);
  if (!found) return value;
  const start = found.index + found[1].length;
  let at = start;
  let unit = "";
  const peek = () => {
    TOKEN.lastIndex = at;
    return TOKEN.exec(value)?.[1] ?? "";
  };
  const take = () => {
    const token = peek();
    at = TOKEN.lastIndex || value.length;
    return token;
  };
  function factor() {
    const token = take();
    if (token in FUNCTIONS) {
      const terms = [sum()];
      while (take() === ",") terms.push(sum());
      return FUNCTIONS[token](...terms);
    }
    const named = token.match(/[a-z%]*$/)[0];
    const pixels = pixelsIn(named);
    if (named) unit = pixels === undefined ? named : "px";
    return Number.parseFloat(token) * (pixels ?? 1);
  }
  function product() {
    let result = factor();
    while (["*", "/"].includes(peek()))
      result = take() === "*" ? result * factor() : result / factor();
    return result;
  }
  function sum() {
    let result = product();
    while (["+", "-"].includes(peek())) result += take() === "+" ? product() : -product();
    return result;
  }
  const result = Math.floor(factor() * 100 + 1e-6) / 100;
  // Inside calc(), a negative length is taken as zero, as it would have been, and not refused.
  return `${value.slice(0, start)}calc(${result}${unit})${solve(value.slice(at), pixelsIn)}`;
}
