import { signal } from "@preact/signals";
import { Pencil, Shapes, Spline } from "lucide-preact";
import { surfaces as t } from "../text/surfaces";
import { Choice } from "../ui/fields";
import type { Edit, Material } from "./edits";
import { Surface } from "./Surface";

const ICONS = { clay: Shapes, wire: Spline, drawing: Pencil };

/** A piece in each material, kept on this device alone, and which of them is in hand. */
export function newBench(material: Material, begun: Partial<Record<Material, readonly Edit[]>>) {
  const piece = (material: Material) => signal(begun[material] ?? []);
  return {
    material: signal(material),
    pieces: { clay: piece("clay"), wire: piece("wire"), drawing: piece("drawing") },
  };
}

interface Props {
  bench: ReturnType<typeof newBench>;
  label: string;
  pencilHint: string;
}

/** A choice of material, above its surface. It grows to fill a column. */
export function Workbench({ bench, label, pencilHint }: Props) {
  const material = bench.material.value;
  const edits = bench.pieces[material];
  const options = (["clay", "wire", "drawing"] as const).map((value) => ({
    value,
    label: t.materials[value],
    icon: ICONS[value],
  }));
  return (
    <div class="workbench">
      <Choice
        label={t.material}
        options={options}
        value={material}
        onChange={(chosen) => (bench.material.value = chosen)}
      />
      <div class="workbench-surface">
        <Surface
          material={material}
          edits={edits}
          label={label}
          pencilHint={pencilHint}
          onEdit={(edit) => (edits.value = [...edits.value, edit])}
        />
      </div>
    </div>
  );
}
