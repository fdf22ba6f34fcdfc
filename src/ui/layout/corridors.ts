/** A stretch of some rows, from `top` to `bottom` inclusive, that lanes must keep out of. */
export interface Blocker {
  readonly from: number;
  readonly to: number;
  readonly top: number;
  readonly bottom: number;
  readonly owner: object;
}

/** How far a lane keeps from a column or another lane. */
export const CLEARANCE = 24;
/** Comparisons to spend on one flow. After that each lane goes round the outside of everything. */
const BUDGET = 10_000_000;

/** Finds lanes that run past a range of rows without touching what stands in them. */
export class Corridors {
  private readonly blockers: Blocker[] = [];
  private spent = 0;
  private left = 0;
  private right = 0;

  block(blocker: Blocker) {
    this.blockers.push(blocker);
    this.left = Math.min(this.left, blocker.from);
    this.right = Math.max(this.right, blocker.to);
  }

  /** The free lane nearest to `x`: on the side given by `sign`, or on either when that is 0. */
  nearest(x: number, sign: number, top: number, bottom: number, ignored?: object): number {
    let [left, right] = [this.left - CLEARANCE, this.right + CLEARANCE];
    if ((this.spent += this.blockers.length) < BUDGET) {
      const froms: number[] = [];
      const tos: number[] = [];
      for (const blocker of this.blockers) {
        if (blocker.top > bottom || blocker.bottom < top || blocker.owner === ignored) continue;
        froms.push(blocker.from - CLEARANCE);
        tos.push(blocker.to + CLEARANCE);
      }
      // With starts and ends sorted apart, a gap is wherever an end comes before the next start.
      const [starts, ends] = [new Float64Array(froms).sort(), new Float64Array(tos).sort()];
      right = Infinity;
      for (let index = 0; index <= starts.length && right === Infinity; index++) {
        const from = ends[index - 1] ?? -Infinity;
        const to = starts[index] ?? Infinity;
        if (from > to) continue;
        if (from <= x) left = Math.min(x, to);
        if (to >= x) right = Math.max(x, from);
      }
    }
    return (sign || x - left - (right - x)) < 0 ? left : right;
  }
}
