import { SIGN, type Side } from './nesting.ts';

const SIDES = ['left', 'right'] as const;

/** How far a part of the flow reaches to each side of its centre line, row by row. */
export class Outline {
  offset = 0;
  bottom: number;
  // Counted up from row `base`, since parts grow upwards, and from `offset`, so that moving is free.
  private base: number;
  private left: number[] = [];
  private right: number[] = [];

  constructor(bottom: number) {
    this.bottom = this.base = bottom;
  }

  reach(side: Side, row: number): number {
    const reaches = side === 'left' ? this.left : this.right;
    const index = this.base - row;
    return index < reaches.length ? reaches[index]! + SIGN[side] * this.offset : -Infinity;
  }

  extend(side: Side, row: number, reach: number) {
    const reaches = side === 'left' ? this.left : this.right;
    const index = this.base - row;
    while (reaches.length <= index) reaches.push(-Infinity);
    reaches[index] = Math.max(reaches[index]!, reach - SIGN[side] * this.offset);
  }

  addColumn(top: number, bottom: number, half: number): this {
    for (let row = Math.min(bottom, this.bottom); row >= top; row--) {
      this.extend('left', row, half);
      this.extend('right', row, half);
    }
    return this;
  }

  /** Lets row `horizon` stand for all the rows below it, as wide as the widest of them. */
  fold(horizon: number): this {
    if (this.bottom <= horizon) return this;
    const top = Math.max(horizon, this.base - this.left.length + 1);
    const widest = SIDES.map((side) => {
      let reach = -Infinity;
      for (let row = top; row <= this.bottom; row++) reach = Math.max(reach, this.reach(side, row));
      return reach;
    });
    if (top > horizon) [this.base, this.left, this.right] = [horizon, [], []];
    this.bottom = horizon;
    this.extend('left', horizon, widest[0]!);
    this.extend('right', horizon, widest[1]!);
    return this;
  }

  /** The outline of both, from row `top` down. It takes over the one that ends lower. */
  join(other: Outline, top: number): Outline {
    if (other.bottom > this.bottom) return other.join(this, top);
    for (let row = other.bottom; row >= top; row--) {
      this.extend('left', row, other.reach('left', row));
      this.extend('right', row, other.reach('right', row));
    }
    return this;
  }
}
