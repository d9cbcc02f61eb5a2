import { Ban, Download, FlaskConical, Undo2 } from "lucide-preact";
import type { Design } from "../../../generated/wire";
import { Button } from "../../../ui/Button";
import { Screen } from "../../../ui/Screen";
import { design as t } from "../text/lab";
import { Steps } from "./Steps";

interface Props {
  design: Design;
  /** Missing when the design cannot be played. */
  onUse?(): void;
  onSave(): unknown;
  onClose(): void;
}

/** A boardgameBuilder file as a rules sheet. */
export function DesignSheet({ design, onUse, onSave, onClose }: Props) {
  const dock = (
    <>
      {onUse && (
        <Button kind="primary" icon={FlaskConical} onClick={onUse}>
          {t.toLab}
        </Button>
      )}
      <div class="row">
        <Button grow icon={Undo2} onClick={onClose}>
          {t.back}
        </Button>
        <Button grow icon={Download} onClick={onSave}>
          {t.saveCopy}
        </Button>
      </div>
    </>
  );
  const ownSteps = design.sections.find(({ role }) => role === "steps");
  const others = design.sections.filter(
    (section) => section !== ownSteps && section.role !== "blocks" && section.role !== "feelings",
  );
  return (
    <Screen
      class="wide lab-design"
      title={design.title}
      hint={design.playable ? t.playable : t.unplayable}
      dock={dock}
    >
      <p class="note">{design.verdict}</p>
      {design.warnings.map((warning, place) => (
        <p key={place} class="note small">
          {warning}
        </p>
      ))}
      {(design.credits.length > 0 || design.introduction) && (
        <div class="panel stack">
          {design.introduction && <p class="lab-introduction">{design.introduction}</p>}
          <ul class="lab-credits small">
            {design.credits.map(({ label, text }, place) => (
              <li key={place}>
                {label && <b>{label}: </b>}
                {text}
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="lab-plots">
        <section class="panel stack">
          <h2>{t.ownSteps}</h2>
          {ownSteps ? <Prose html={ownSteps.html} /> : <p class="muted">{t.noSteps}</p>}
        </section>
        {design.playable && (
          <section class="panel stack">
            <h2>{t.played}</h2>
            <Steps steps={design.played_steps} />
          </section>
        )}
        {design.groups.length > 0 && <Blocks design={design} />}
        {design.feelings.length > 0 && (
          <section class="panel stack">
            <h2>{t.feelings}</h2>
            <ul class="row">
              {design.feelings.map((feeling, place) => (
                <li key={place} class="lab-block">
                  {feeling}
                </li>
              ))}
            </ul>
          </section>
        )}
        {others.map(({ title, html }, place) => (
          <section key={place} class="panel stack">
            {title && <h2>{title}</h2>}
            <Prose html={html} />
          </section>
        ))}
      </div>
    </Screen>
  );
}

function Prose({ html }: { html: string }) {
  // The server made this HTML, and escaped any that the file had.
  return <div class="stack lab-prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

function Blocks({ design }: { design: Design }) {
  const unplayed = new Set(design.cannot_play.map(({ id }) => id));
  return (
    <section class="panel stack">
      <h2>{t.blocks}</h2>
      {design.groups.map((group) => (
        <div key={group.id}>
          <h3 class="muted small">{group.name}</h3>
          <ul class="row">
            {group.blocks.map(({ id, name }) => (
              <li key={id} class={`lab-block ${unplayed.has(id) ? "unplayed" : ""}`}>
                {name}
                {unplayed.has(id) && (
                  <small>
                    <Ban /> {t.cannotPlay}
                  </small>
                )}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
