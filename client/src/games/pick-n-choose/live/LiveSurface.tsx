import "./live.css";
import "./late";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useView } from "../../../room/view";
import { isBlank, type Material, Surface } from "../../../surfaces";
import { common as t } from "../../../text/common";
import { hiding } from "../../../text/hiding";
import { useShownToPartner } from "../partner/pictures";
import { SharedEdits } from "./edits";

interface Props {
  id: string;
  material: Material;
  touch: boolean;
  label: string;
  /** The partner is guessing at it. */
  watched?: boolean;
  /** Shown in place of a finished surface that has nothing on it. */
  whenBlank?: ComponentChildren;
}

export function LiveSurface({ id, material, touch, label, watched, whenBlank }: Props) {
  const { code, blanked } = useView().room;
  const shared = useMemo(() => new SharedEdits(code, id, touch), [code, id, touch]);
  useLayoutEffect(() => shared.follow(), [shared]);
  useShownToPartner(id, material, shared.edits, touch && !!watched);
  const finished = whenBlank && shared.edits.value;
  const blank = useMemo(() => finished && isBlank(material, finished), [finished, material]);
  if (blanked.includes(id)) return <p class="muted centre middle">{hiding.blanked}</p>;
  if (!shared.known.value) return <p class="muted centre middle">{t.loading}</p>;
  if (blank) return <>{whenBlank}</>;
  return (
    <Surface
      material={material}
      edits={shared.edits}
      onEdit={touch ? shared.add : undefined}
      label={label}
    />
  );
}
