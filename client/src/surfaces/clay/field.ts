import { clamp, ease, SIZE } from "../geometry";
import { beadsOf, type Piece } from "./piece";
import { FAR, meltCell, type Relief, reliefOf } from "./relief";

/** All the pieces melted into one height field, on a square grid that covers the board. */
export class Field {
  /** Positive in the clay and negative outside it, crossing zero smoothly at the outline. */
  readonly depth: Float32Array;
  readonly height: Float32Array;
  readonly carved: Float32Array;
  readonly girth: Float32Array;
  /** The height added by pieces that sit on top of others. */
  private readonly raised: Float32Array;
  private readonly reliefs = new Map<Piece, Relief>();

  constructor(readonly cells: number) {
    const grid = () => new Float32Array(cells * cells);
    this.depth = grid();
    this.height = grid();
    this.carved = grid();
    this.girth = grid();
    this.raised = grid();
  }

  /** In steps. Only pieces that have changed since the last call are worked out again. */
  *melt(pieces: readonly Piece[]): Generator<void> {
    const { reliefs } = this;
    for (const piece of reliefs.keys()) if (!pieces.includes(piece)) reliefs.delete(piece);
    const { depth, girth, height, carved, raised } = this;
    depth.fill(FAR);
    for (const grid of [girth, height, carved, raised]) grid.fill(0);
    for (const piece of pieces) {
      const relief = reliefs.get(piece) ?? reliefOf(piece, this.cells);
      reliefs.set(piece, relief);
      this.press(relief, this.perch(piece));
      yield;
    }
    this.raise();
  }

  private raise(): void {
    const { depth, girth, height, carved, raised } = this;
    for (let i = 0; i < depth.length; i++) {
      const inside = depth[i] as number;
      if (inside <= 0) continue;
      const cut = carved[i] as number;
      const left = Math.sqrt(inside * (girth[i] as number)) + (raised[i] as number) - cut;
      height[i] = Math.max(0, left);
      // Where the knife went right through, the outline moves.
      if (cut > 0) depth[i] = Math.min(inside, left);
    }
  }

  /** How much of the piece rests on earlier clay: 1 for a button, 0 for a leg. */
  private perch(piece: Piece): number {
    const cell = (at: number) => clamp(Math.floor((at * this.cells) / SIZE), 0, this.cells - 1);
    const beads = beadsOf(piece);
    let resting = 0;
    for (const { x, y, r } of beads) {
      resting += ease(((this.depth[cell(y) * this.cells + cell(x)] as number) + r / 2) / r);
    }
    return ease((resting / beads.length - 0.4) / 0.4);
  }

  private press(relief: Relief, perch: number): void {
    const { carved, raised } = this;
    let from = 0;
    for (let row = relief.top; row < relief.bottom; row++) {
      const end = row * this.cells + relief.right;
      for (let i = row * this.cells + relief.left; i < end; i++, from++) {
        const added = relief.depth[from] as number;
        if (added <= FAR) continue;
        const plump = relief.girth[from] as number;
        const cut = relief.carved[from] as number;
        const share = meltCell(this, i, relief, from);
        // Clay that is mostly hidden still shows a little through what it was pressed into.
        const showing = added > 0 ? (1 - share) * Math.max(perch, 0.3 * ease(added / 30)) : 0;
        const covers = Math.max(share, perch * ease(added / 6));
        carved[i] = (carved[i] as number) * (1 - covers) + cut * covers;
        if (showing > 0) raised[i] = (raised[i] as number) + showing * Math.sqrt(added * plump);
      }
    }
  }
}
