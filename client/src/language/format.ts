/** Numbers, lists and choices of words, for the `text/` modules. See docs/languages.md. */

/** The code of the page's language, which tools/boot.js has set. */
export const language = globalThis.document?.documentElement.lang || "en";

/** The English is British, with no comma before "and". */
export const locale = language === "en" ? "en-GB" : language;

export const list = (items: readonly string[]) => new Intl.ListFormat(locale).format(items);

export const number = (n: unknown) => Number(n).toLocaleString(locale);

const places = (n: number) => ({ minimumFractionDigits: n, maximumFractionDigits: n });

export const decimal = (n: number, digits = 1) => n.toLocaleString(locale, places(digits));

export const percent = (share: number, digits = 0) =>
  share.toLocaleString(locale, { style: "percent", ...places(digits) });

/** A label put into a sentence. German keeps its nouns' capitals. */
export const lowerCase = (label: string) => (language === "de" ? label : label.toLowerCase());

/** A sentence with an element in the place of its one value. */
export function around<Shown>(sentence: (value: string) => string, shown: Shown) {
  const [before, after] = sentence("\0").split("\0");
  return [before, shown, after];
}

// The build turns each call of the next three into ICU syntax, so they exist only in `text/`.

/** `plural(n, "# card is left", "# cards are left")` */
export declare function plural(n: unknown, one: string, other: string): string;

/** `count(n, "card")`, or `count(n, "person", "people")` */
export declare function count(n: unknown, one: string, other?: string): string;

/** A part of a sentence, from a table that is written in place or at the top of the module. */
export declare function select<Key extends string>(key: Key, cases: Record<Key, string>): string;
