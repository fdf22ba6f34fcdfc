import { floorOf, SIGN, type Cell, type Nesting, type Side, type Wire } from './nesting.ts';

/** The room that a loop takes beside what it goes round. */
const LOOP_ROOM = 32;
/** How many columns of empty room are worth spending to make a block symmetric. */
const SYMMETRY_PRICE = 1;

/** How far a part of the flow reaches to each side of its centre line, row by row. */
class Outline {
  // Bottom row first, since parts grow upwards; relative to `offset`, so that moving is free.
  private readonly reaches = { left: [] as number[], right: [] as number[] };
  offset = 0;
  readonly bottom: number;

  constructor(bottom: number) {
    this.bottom = bottom;
  }

  reach(side: Side, row: number): number {
    return (this.reaches[side][this.bottom - row] ?? -Infinity) + SIGN[side] * this.offset;
  }

  extend(side: Side, row: number, reach: number) {
    const reaches = this.reaches[side];
    const index = this.bottom - row;
    while (reaches.length <= index) reaches.push(-Infinity);
    reaches[index] = Math.max(reaches[index]!, reach - SIGN[side] * this.offset);
  }

  addColumn(top: number, bottom: number, half: number): this {
    for (let row = bottom; row >= top; row--) {
      this.extend('left', row, half);
      this.extend('right', row, half);
    }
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

/** The least distance of each part from the one before it, when they stand side by side. */
function gapsBetween(parts: Outline[], top: number): number[] {
  const shared = parts.map(({ bottom }) => bottom).sort((a, b) => b - a)[1] ?? top;
  const wall: number[] = [];
  let x = 0;
  return parts.map((part) => {
    const previous = x;
    const rows = Math.min(part.bottom, shared) - top + 1;
    for (let index = 0; index < Math.min(rows, wall.length); index++) {
      x = Math.max(x, wall[index]! + part.reach('left', top + index));
    }
    for (let index = 0; index < rows; index++) {
      wall[index] = Math.max(wall[index] ?? -Infinity, x + part.reach('right', top + index));
    }
    return x - previous;
  });
}

function runningTotals(gaps: number[]): number[] {
  let total = 0;
  return gaps.map((gap) => (total += gap));
}

function joinAt(parts: Outline[], places: number[], top: number): Outline {
  for (const [index, part] of parts.entries()) part.offset += places[index]!;
  return parts.reduce((whole, part) => whole.join(part, top));
}

/** Where the arms run, measured from their split. */
function spread({ arms, row }: Cell, parts: Outline[], pitch: number): number[] {
  const gaps = gapsBetween(parts, row);
  const goesOn = ({ target }: Wire) => target.goesOn;
  // Beside dead ends, the one arm that goes on is the spine.
  const spine = arms.findIndex(goesOn);
  const isSpine = spine >= 0 && spine === arms.findLastIndex(goesOn);
  const places = runningTotals(
    gaps.map((gap, index) => {
      const mirrored = isSpine ? 0 : (gaps[gaps.length - index] ?? 0);
      return mirrored > gap && mirrored - gap <= SYMMETRY_PRICE * pitch ? mirrored : gap;
    }),
  );
  const middle = isSpine ? spine : (arms.length - 1) / 2;
  const centre = Math.round((places[Math.floor(middle)]! + places[Math.ceil(middle)]!) / 2);
  return places.map((place) => place - centre);
}

/** Whether an edge that leads back needs a column of its own beside its source. */
export function hasSlot({ labelled, link }: Wire): boolean {
  return labelled || link.source.outgoing.length > 1;
}

/** Sets `x` of every cell and wire. Each column, be it a card or an empty arm, is `pitch` wide. */
export function assignColumns({ cells, roots }: Nesting, pitch: number) {
  const half = pitch / 2;
  const outlines: Outline[] = Array.from({ length: cells.length });
  const outlineOf = (cell: Cell) => outlines[cell.vertex.index]!;

  function armOutline(wire: Wire): Outline {
    const { source, target } = wire;
    if (wire.carries) return outlineOf(target).addColumn(source.row, target.row - 1, half);
    const floor = floorOf(wire);
    const bottom = floor && floor !== target ? Math.min(target.row, floor.row - 1) : target.row;
    return new Outline(bottom).addColumn(source.row, bottom, half);
  }

  function blockOutline(cell: Cell): Outline {
    const { arms, row, closer } = cell;
    if (arms.length === 0) return new Outline(row).addColumn(row, row, half);
    if (arms.length === 1) return armOutline(arms[0]!);
    const parts = arms.map(armOutline);
    const places = spread(cell, parts, pitch);
    for (const [index, arm] of arms.entries()) arm.x = places[index]!;
    const outline = joinAt(parts, places, row);
    return closer ? outline.join(outlineOf(closer), row) : outline;
  }

  for (const cell of cells.toReversed()) {
    const outline = (outlines[cell.vertex.index] = blockOutline(cell));
    for (const wire of cell.returns) {
      if (!hasSlot(wire)) continue;
      const reach = outline.reach(wire.side!, cell.row);
      wire.x = SIGN[wire.side!] * (reach + half);
      outline.extend(wire.side!, cell.row, reach + pitch);
    }
    for (const wire of cell.loops) {
      const side = wire.side!;
      const bottom = Math.min(wire.source.row, outline.bottom);
      let lane = outline.reach(side, bottom) - (hasSlot(wire) && wire.source !== cell ? half : 0);
      for (let row = cell.row; row < bottom; row++) lane = Math.max(lane, outline.reach(side, row));
      for (let row = cell.row; row <= bottom; row++) outline.extend(side, row, lane + LOOP_ROOM);
    }
  }

  const places = runningTotals(gapsBetween(roots.map(outlineOf), 0));
  for (const [index, root] of roots.entries()) root.x = places[index]!;
  for (const { x, arms, returns, closer } of cells) {
    if (closer) closer.x = x;
    for (const wire of returns) wire.x += x;
    for (const wire of arms) {
      wire.x += x;
      if (wire.carries) wire.target.x = wire.x;
    }
  }
}
