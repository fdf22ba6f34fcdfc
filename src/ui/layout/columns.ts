import { CLEARANCE } from './corridors.ts';
import { floorOf, SIGN, spineOf, type Cell, type Nesting, type Wire } from './nesting.ts';
import { Outline } from './outline.ts';

/** The room that a loop takes beside what it goes round. */
const LOOP_ROOM = 2 * CLEARANCE;
/** How many columns of empty room are worth spending to make a block symmetric. */
const SYMMETRY_PRICE = 1;
/** How many rows down parts are fitted to each other exactly. It keeps deep nests from costing n². */
const FORESIGHT = 48;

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
function spread(cell: Cell, parts: Outline[], pitch: number): number[] {
  const gaps = gapsBetween(parts, cell.row);
  const spine = spineOf(cell);
  const places = runningTotals(
    gaps.map((gap, index) => {
      const mirrored = spine !== undefined ? 0 : (gaps[gaps.length - index] ?? 0);
      return mirrored > gap && mirrored - gap <= SYMMETRY_PRICE * pitch ? mirrored : gap;
    }),
  );
  const middle = spine ?? (parts.length - 1) / 2;
  const centre = Math.round((places[Math.floor(middle)]! + places[Math.ceil(middle)]!) / 2);
  return places.map((place) => place - centre);
}

/** Whether an edge that leads back needs a column of its own beside its source. */
export function hasSlot({ labelled, link }: Wire): boolean {
  return labelled || link.source.outgoing.length > 1;
}

/** Whether an edge that leads back is the one that may go straight out of its source's side. */
export function mayGoSideways(wire: Wire): boolean {
  const { source, target, side } = wire;
  return source !== target && wire === source.returns.findLast((other) => other.side === side);
}

/** Sets `x` of every cell and wire. Each column, be it a card or an empty arm, is `pitch` wide. */
export function assignColumns({ cells, roots }: Nesting, pitch: number) {
  const half = pitch / 2;
  const outlines = cells.map((): Outline | undefined => undefined);
  const outlineOf = (cell: Cell, from: number) =>
    outlines[cell.vertex.index]!.fold(from + FORESIGHT);

  function armOutline(wire: Wire): Outline {
    const { source, target } = wire;
    if (wire.carries)
      return outlineOf(target, source.row).addColumn(source.row, target.row - 1, half);
    const floor = floorOf(wire);
    const bottom = floor && floor !== target ? Math.min(target.row, floor.row - 1) : target.row;
    return new Outline(Math.min(bottom, source.row + FORESIGHT)).addColumn(
      source.row,
      bottom,
      half,
    );
  }

  function blockOutline(cell: Cell): Outline {
    const { arms, row, closer } = cell;
    if (arms.length === 0) return new Outline(row).addColumn(row, row, half);
    if (arms.length === 1) return armOutline(arms[0]!);
    const parts = arms.map(armOutline);
    const places = spread(cell, parts, pitch);
    for (const [index, arm] of arms.entries()) arm.x = places[index]!;
    const outline = joinAt(parts, places, row);
    return closer ? outline.join(outlineOf(closer, row), row) : outline;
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
      const usesSlot = bottom === wire.source.row && hasSlot(wire) && mayGoSideways(wire);
      let lane = outline.reach(side, bottom) - (usesSlot ? half : 0);
      for (let row = cell.row; row < bottom; row++) lane = Math.max(lane, outline.reach(side, row));
      for (let row = cell.row; row <= bottom; row++) outline.extend(side, row, lane + LOOP_ROOM);
    }
  }

  const parts = roots.map((root) => outlineOf(root, 0));
  const places = runningTotals(gapsBetween(parts, 0));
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
