import { ALL, levelsOf, meets, NONE, type Cells, type Forms } from './diagrams.ts';
import type { Space } from './space.ts';

/** For some variables, by level, the cells that a form must be in. */
export type Box = Map<number, boolean[]>;

export function formsIn({ sets }: Space, box: Box): Forms {
  const levels = [...box.keys()].sort((a, b) => a - b);
  return sets.every(levels.map((level) => sets.where(level, box.get(level)!)));
}

/** Which of a variable's cells the forms of a set are in. */
function cellsUsed(space: Space, set: Forms, level: number): boolean[] {
  const used = space.variables[level]!.cells.map(() => false);
  const nodes = new Set([set]);
  for (const node of nodes) {
    if (node.level < level && node !== NONE) return used.fill(true);
    node.children.forEach((child, run) => {
      if (node.level > level) nodes.add(child);
      else if (child !== NONE) used.fill(true, node.ends[run - 1] ?? 0, node.ends[run]);
    });
  }
  space.meter.spend(nodes.size);
  return used;
}

/** A box around one form that cannot be widened without leaving `forms` and `irrelevant`. */
export async function boxAround(
  space: Space,
  cells: Cells,
  forms: Forms,
  irrelevant: Forms,
): Promise<Box> {
  const { and, or, minus } = space.sets;
  const outside = minus(ALL, or(forms, irrelevant));
  const box: Box = new Map();
  const loose = [...cells];
  const levels = [...levelsOf(outside)].sort((a, b) => b - a);
  // Dropping what does not matter comes first, so that the rest is not narrowed on its account.
  for (const level of levels) {
    loose[level] = undefined;
    if (meets(outside, loose)) loose[level] = cells[level];
    space.meter.spend(levels.length / 4);
    await space.meter.pace();
    if (loose[level] !== undefined)
      box.set(
        level,
        space.variables[level]!.cells.map((_cell, cell) => cell === cells[level]),
      );
  }
  for (const level of [...box.keys()].reverse()) {
    box.delete(level);
    const rest = formsIn(space, box);
    const barred = cellsUsed(space, and(rest, outside), level);
    const useful = cellsUsed(space, and(rest, forms), level);
    box.set(
      level,
      useful.map((isUseful, cell) => isUseful && !barred[cell]),
    );
    await space.meter.pace();
  }
  return new Map([...box].sort(([a], [b]) => a - b));
}
