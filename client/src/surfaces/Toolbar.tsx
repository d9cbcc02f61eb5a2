import {
  ArrowDownToLine,
  Circle,
  Eraser,
  Hand,
  LineSquiggle,
  MoveDiagonal,
  Pencil,
  RotateCw,
  Shell,
  Slice,
  Spline,
  Trash,
  Undo2,
} from "lucide-preact";
import { surfaces } from "../text/surfaces";
import type { Material, Op } from "./edits";

export type Tool = Exclude<keyof typeof Op, "drag" | "undo" | "clear">;

export const TOOLS: Record<Material, readonly [Tool, ...Tool[]]> = {
  drawing: ["pencil", "eraser"],
  clay: ["ball", "roll", "pull", "flatten", "carve", "move", "turn"],
  wire: ["lay", "bend", "move", "turn"],
};

const ICONS = {
  pencil: Pencil,
  eraser: Eraser,
  ball: Circle,
  roll: LineSquiggle,
  pull: MoveDiagonal,
  flatten: ArrowDownToLine,
  carve: Slice,
  move: Hand,
  turn: RotateCw,
  lay: Shell,
  bend: Spline,
  undo: Undo2,
  clear: Trash,
};

export function hintOf(material: Material, tool: Tool): string {
  const hints: Partial<Record<Tool, string>> = surfaces.hints[material];
  return hints[tool] ?? "";
}

interface ButtonProps {
  name: keyof typeof ICONS;
  hint: string;
  chosen?: boolean;
  idle?: boolean;
  onClick(): void;
}

function Button({ name, hint, chosen, idle, onClick }: ButtonProps) {
  const Icon = ICONS[name];
  return (
    <button
      type="button"
      class="surface-tool"
      title={hint}
      aria-pressed={chosen}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Icon size={20} aria-hidden="true" />
      {surfaces.tools[name]}
    </button>
  );
}

interface Props {
  material: Material;
  tool: Tool;
  canUndo: boolean;
  canClear: boolean;
  onTool(tool: Tool): void;
  onUndo(): void;
  onClear(): void;
}

export function Toolbar({ material, tool, canUndo, canClear, onTool, onUndo, onClear }: Props) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: in Firefox, a fieldset's rows outgrow its max-height
    <div role="group" class="surface-tools" aria-label={surfaces.toolbar}>
      {TOOLS[material].map((name) => (
        <Button
          key={name}
          name={name}
          hint={hintOf(material, name)}
          chosen={name === tool}
          onClick={() => onTool(name)}
        />
      ))}
      <Button name="undo" hint={surfaces.undoHint} idle={!canUndo} onClick={onUndo} />
      <Button name="clear" hint={surfaces.clearHint} idle={!canClear} onClick={onClear} />
    </div>
  );
}
