import { between, distance, type Point } from "../geometry";
import { type Bead, beadsOf, middleOf, type Piece, probe } from "./piece";

/** Pieces this close have visibly melted together. */
const STICKS = 8;

/** Where `limb` is stuck to `body`, if it is. */
function joint(body: Piece, limb: Piece, beads: readonly Bead[]): Point | undefined {
  let deepest: Bead | undefined;
  let best = -STICKS;
  for (const bead of beads) {
    const overlap = probe(body, bead).depth + bead.r;
    if (overlap <= best) continue;
    best = overlap;
    deepest = bead;
  }
  if (!deepest || limb.limbs[0]?.beads.length !== 1) return deepest;
  // A ball nods about its rim, not its centre.
  const gap = distance(deepest, middleOf(body));
  return between(deepest, middleOf(body), Math.min(1, deepest.r / (gap || 1)));
}

/**
 * What comes along when `held` is picked up, and the point that it turns about.
 *
 * A sculpture hangs from its largest piece. So an arm brings its bat and swings at the shoulder,
 * while the body brings everything and turns about its middle.
 */
export function branch(pieces: readonly Piece[], held: Piece): { all: Set<Piece>; pivot: Point } {
  const loose = new Map(
    [...pieces].sort((a, b) => b.volume - a.volume).map((piece) => [piece, beadsOf(piece)]),
  );
  const all = new Set([held]);
  let pivot = middleOf(held);
  for (const root of loose.keys()) {
    loose.delete(root);
    const sculpture = [root];
    for (const body of sculpture) {
      for (const [limb, beads] of loose) {
        const at = joint(body, limb, beads);
        if (!at) continue;
        loose.delete(limb);
        sculpture.push(limb);
        if (all.has(body)) all.add(limb);
        if (limb === held) pivot = at;
      }
    }
    if (!loose.has(held)) break;
  }
  return { all, pivot };
}
