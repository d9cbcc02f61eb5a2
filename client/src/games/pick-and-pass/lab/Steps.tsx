import type { Step } from "../../../generated/wire";

export function Steps({ steps }: { steps: Step[] }) {
  return (
    <ol class="stack lab-steps">
      {steps.map(({ title, text }, place) => (
        <li key={place}>
          {title && <b class="display">{title}. </b>}
          {text}
        </li>
      ))}
    </ol>
  );
}
