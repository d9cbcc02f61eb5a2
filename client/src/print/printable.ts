/** What a game gives the print page. */
import type { ComponentChildren } from "preact";
import type { PrintOrder, Reason } from "../generated/wire";

export const CARDS_A_SHEET = 9;

export interface Printable {
  /** `#print/SUBJECT` opens at the game that lists it here, or else at the first game. */
  subjects?: string[];
  /** A hook, which is given the subject if that is this game's. */
  usePrintOptions(subject: string): PrintOptions;
}

export interface PrintOptions {
  /** What the PDF holds, in a sentence. */
  holds: string;
  /** A few cards to show above the title, a `span` each. */
  cards: ComponentChildren;
  /** About how much paper it takes, or a sentence if that is not known. Backs add none. */
  sheets: number | string;
  /** The game's own choices, and what they add to the order. */
  fields?: ComponentChildren;
  order?: Partial<PrintOrder>;
  footer?: ComponentChildren;
  /** What tells this PDF from the game's others, for its file name. */
  name?: string;
  /** A refusal in the game's own words, with a change to the order that would get round it. */
  remedy?(reason: Reason): Remedy | undefined;
}

export interface Remedy {
  text: string;
  action: string;
  order: Partial<PrintOrder>;
}
