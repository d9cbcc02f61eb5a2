/** The parts of a generated face: paths in a 40×40 box, round a head of radius 16 at (20, 23). */

/** `white` and `pink` are outlined, `black` is filled, and `line` is only drawn. */
type Part = Partial<Record<"white" | "pink" | "black" | "line", string>>;

export interface Features {
  /** Ears, hair or a hat, in a second colour. */
  top?: { behind?: string; over?: string };
  eyes?: Part;
  mouth?: Part;
  square?: boolean;
}

export const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
export const pair = (apart: number, y: number, r: number) =>
  dot(20 - apart, y, r) + dot(20 + apart, y, r);

const TOPS = [
  { behind: pair(11, 9, 6) },
  { behind: "M6 18L5 2L18 8ZM34 18L35 2L22 8Z" },
  { behind: "M10 12Q6 1 12 1T18 10ZM30 12Q34 1 28 1T22 10Z" },
  { behind: "M20 10Q9 9 9 1Q19 0 20 7Q22 0 31 2Q30 9 20 10Z" },
  { behind: pair(14, 15, 5) + pair(8, 8, 5) + dot(20, 6, 5) },
  { behind: "M9 16Q0 12 4 2Q7 8 14 9ZM31 16Q40 12 36 2Q33 8 26 9Z" },
  { over: "M11 12L8 2L15 6L20 1L25 6L32 2L29 12Q20 9 11 12Z" },
  { over: "M6 15Q7 4 20 4Q30 4 32 11Q39 11 39 15Z" },
  { over: "M4 21Q2 5 20 5T36 21Q28 17 25 11Q17 18 4 21Z" },
  { over: `M27 8L19 2V13ZM27 8L36 4L34 15Z${dot(27, 8, 2)}` },
  { over: "M5 17Q5 6 20 6T35 17Q20 12 5 17Z", behind: dot(20, 4.5, 3.5) },
];

const EYES = [
  { white: pair(5.5, 21, 4.4), black: pair(4.8, 21.5, 1.2) },
  { white: pair(5.5, 21, 4.4), black: dot(16, 20.5, 1.2) + dot(27, 20.5, 1.2) },
  { white: dot(14, 21, 5) + dot(26, 22, 3.4), black: dot(14.5, 21, 1.5) + dot(26, 22, 0.8) },
  { white: dot(20, 20.5, 5.4), black: dot(20, 21, 1.8) },
  { black: pair(6, 22, 1.6) },
  { black: dot(14, 22, 1.6), line: "M23 22.5q3-3.5 6 0" },
  { line: "M11 23q3-5 6 0M23 23q3-5 6 0" },
  { black: "M9 19h9v3q-4.5 5-9 0ZM22 19h9v3q-4.5 5-9 0Z", line: "M5 19.5h30" },
];

const MOUTHS = [
  { line: "M14 29q6 6 12 0" },
  { white: "M13 28.5h14q-1 6.5-7 6.5t-7-6.5Z" },
  { pink: "M14.5 28.5h11q0 7-5.5 7t-5.5-7Z" },
  { line: "M14 29.5q6 2 12 0", pink: "M19 30.5v2a3 3 0 0 0 6 0v-2.6Z" },
  { line: "M14 29q3 4.5 6 0q3 4.5 6 0" },
  { line: "M13 28.5q7 3.5 14 0", white: "M17 30h6v4.5h-6Z" },
  { line: "M16 31.5q7 2 10-3" },
];

export const CHEEKS = pair(11, 28.5, 2.4);

/** A name always has the same features, so a regular is known from one night to the next. */
export function featuresOf(name: string): Features {
  let hash = 2166136261;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 16777619);
  // Without this stirring, short names would share their high bits.
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  const pick = <Kind>(parts: Kind[], shift: number) => parts[(hash >>> shift) % parts.length];
  return { top: pick(TOPS, 4), eyes: pick(EYES, 13), mouth: pick(MOUTHS, 20) };
}

export const ROBOT: Features = {
  square: true,
  top: { behind: `M18.5 9V4h3v5ZM1 18h38v10H1Z${dot(20, 3.5, 2.6)}` },
  eyes: { white: "M10 17h8v7h-8ZM22 17h8v7h-8Z", black: pair(6, 20.5, 0.7) },
  mouth: { white: "M13 29h14v4H13Z", line: "M17.5 29v4M22.5 29v4" },
};
