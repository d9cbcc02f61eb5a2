import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { surfaces } from "../text/surfaces";
import { type Edit, MAX_EDITS, type Material, Op } from "./edits";
import { type Point, SIZE } from "./geometry";
import { Hand } from "./hand";
import { listen } from "./input";
import { MATERIALS } from "./materials";
import { useRenderer } from "./renderer";
import { hintOf, TOOLS, type Tool, Toolbar } from "./Toolbar";

const HINT_TIME = 4000;

interface Props {
  material: Material;
  edits: ReadonlySignal<readonly Edit[]>;
  /** Given to the one who may touch the surface. It must append the edit to `edits` at once. */
  onEdit?: (edit: Edit) => void;
  label: string;
  /** In place of the pencil's own hint, which speaks of a game's rules. */
  pencilHint?: string;
}

/** A drawing pad, clay or wire that fills its parent box. */
export function Surface(props: Props) {
  const { material, onEdit } = props;
  return onEdit ? <Editor key={material} {...props} onEdit={onEdit} /> : <Display {...props} />;
}

function Display({ material, edits, label }: Props) {
  const renderer = useRenderer(material, edits);
  useLayoutEffect(() => {
    renderer.timeline.show(edits.peek());
    return edits.subscribe((all) => {
      renderer.timeline.follow(all, performance.now());
      renderer.wake();
    });
  }, [renderer, edits]);
  return (
    <div class="surface-box">
      <div class="surface-layout">
        <div class="surface-board">
          <canvas ref={renderer.canvas} class="surface-canvas" role="img" aria-label={label} />
        </div>
      </div>
    </div>
  );
}

function Editor({
  material,
  edits,
  onEdit,
  label,
  pencilHint,
}: Props & { onEdit(edit: Edit): void }) {
  const { craft } = MATERIALS[material];
  const renderer = useRenderer(material, edits);
  const tool = useSignal<Tool>(TOOLS[material][0]);
  const hinting = useSignal(true);
  const cursor = useSignal<Point | undefined>(undefined);
  const canUndo = useSignal(false);
  const canClear = useSignal(false);
  const warning = useSignal("");
  const keysId = useId();
  const send = useRef(onEdit);
  send.current = onEdit;

  const hand = useMemo(
    () =>
      new Hand(
        () => edits.peek().at(-1),
        (edit) => edits.peek().length < MAX_EDITS && send.current(edit),
      ),
    [edits],
  );

  function undo(): void {
    hand.lift(performance.now());
    const depth = renderer.timeline.work.undoDepth();
    if (depth > 0) hand.command(Op.undo, [depth], performance.now());
  }

  useLayoutEffect(() => {
    renderer.hand = hand;
    renderer.onCaughtUp = () => {
      const { work } = renderer.timeline;
      const spent = craft.spent(work.state()) ? surfaces.spent[material] : "";
      canUndo.value = work.undoDepth() > 0;
      canClear.value = work.state() !== craft.blank;
      warning.value = work.full ? surfaces.full : spent;
    };
    const unsubscribe = edits.subscribe((all) => {
      const count = renderer.timeline.work.length;
      // If a reconnection lost edits, the rest of this gesture could join on to an older one.
      if (!renderer.timeline.show(all) && all.length !== count) hand.drop();
      renderer.wake();
    });
    const stop = listen(renderer.canvas.current as HTMLCanvasElement, {
      press(at) {
        hinting.value = false;
        hand.press(Op[tool.peek()], at, performance.now());
      },
      move: (at) => hand.move(at),
      lift: () => hand.lift(performance.now()),
      retract: () => hand.command(Op.undo, [1], performance.now()),
      undo,
      cursor(at) {
        cursor.value = at;
      },
    });
    return () => {
      unsubscribe();
      stop();
    };
  }, [renderer, hand, edits]);

  // The hint lies over the board, so it stays only while there is nothing under it.
  useSignalEffect(() => {
    if (!hinting.value || !canClear.value || cursor.value || !tool.value) return;
    const timer = setTimeout(() => {
      hinting.value = false;
    }, HINT_TIME);
    return () => clearTimeout(timer);
  });

  const toolHint = (tool.value === "pencil" && pencilHint) || hintOf(material, tool.value);
  const hint = cursor.value ? surfaces.keys : toolHint;
  const percent = (at: number) => `${(100 * at) / SIZE}%`;
  return (
    <div class={`surface-box surface-editor surface-${material}`}>
      <div class="surface-layout">
        <div class="surface-board">
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers pass arrow keys only to an application */}
          <canvas
            ref={renderer.canvas}
            class="surface-canvas"
            role="application"
            tabIndex={0}
            aria-label={label}
            aria-describedby={keysId}
          />
          {cursor.value && (
            <span
              class="surface-cursor"
              style={{ left: percent(cursor.value.x), top: percent(cursor.value.y) }}
            />
          )}
          <p class="surface-hint" role="status">
            {hinting.value ? hint : warning.value}
          </p>
          <p id={keysId} hidden>
            {surfaces.keys}
          </p>
        </div>
        <Toolbar
          material={material}
          tool={tool.value}
          canUndo={canUndo.value}
          canClear={canClear.value}
          onTool={(name) => {
            tool.value = name;
            hinting.value = true;
          }}
          onUndo={undo}
          onClear={() => canClear.value && hand.command(Op.clear, [], performance.now())}
        />
      </div>
    </div>
  );
}
