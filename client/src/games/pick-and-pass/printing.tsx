import { useState } from "preact/hooks";
import { CARDS_A_SHEET, type PrintOptions } from "../../print/printable";
import { Choice } from "../../ui/fields";
import { recallWish } from "./lab/saved";
import { print as t } from "./text/print";

const RULES = [
  { value: false, label: t.standard },
  { value: true, label: t.fromLab },
];

export const subjects = ["lab"];

export function usePrintOptions(subject: string): PrintOptions {
  const [fromLab, setFromLab] = useState(subject === "lab");
  const saved = recallWish()?.variant;
  const variant = fromLab ? saved : undefined;
  const cards = (variant?.colours ?? variant?.players ?? 4) * (variant?.numbers ?? 6);
  return {
    holds: t.holds,
    cards: [1, 2, 3, 4].map((number) => <span key={number}>{number}</span>),
    // The rules, and cards for the largest table.
    sheets: 1 + Math.ceil(cards / CARDS_A_SHEET),
    order: { variant },
    name: variant && t.fromLab,
    fields: (
      <>
        {saved && <Choice label={t.rules} options={RULES} value={fromLab} onChange={setFromLab} />}
        <a href="#lab">{t.toLab}</a>
      </>
    ),
  };
}
