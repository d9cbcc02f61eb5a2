import "./live.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useView } from "../../../room/view";
import { common as t } from "../../../text/en/common";
import { type Material, Surface } from "../surfaces";
import { SharedEdits } from "./edits";

interface Props {
  id: string;
  material: Material;
  touch: boolean;
  label: string;
}

export function LiveSurface({ id, material, touch, label }: Props) {
  const { code } = useView().room;
  const shared = useMemo(() => new SharedEdits(code, id, touch), [code, id, touch]);
  useLayoutEffect(() => shared.follow(), [shared]);
  if (!shared.known.value) return <p class="muted centre middle">{t.loading}</p>;
  return (
    <Surface
      material={material}
      edits={shared.edits}
      onEdit={touch ? shared.add : undefined}
      label={label}
    />
  );
}
