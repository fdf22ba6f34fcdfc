import type { Meter } from './meter.ts';

/**
 * A set of forms, as a decision diagram. A node asks which cell one variable is in; cells
 * `ends[i - 1]` up to but not including `ends[i]` lead to `children[i]`. Equal sets are one object.
 */
export interface Forms {
  readonly id: number;
  /** The variable. Children have lower levels. */
  readonly level: number;
  readonly ends: readonly number[];
  readonly children: readonly Forms[];
}

/** A cell for each variable, by level. A hole leaves the variable open. */
export type Cells = (number | undefined)[];

export const NONE: Forms = { id: 0, level: -1, ends: [], children: [] };
export const ALL: Forms = { id: 1, level: -1, ends: [], children: [] };

const WHOLE = [Infinity];
const ID_RANGE = 2 ** 26;

type Shortcut = (a: Forms, b: Forms) => Forms | undefined;

const childAt = (set: Forms, cell: number) =>
  set.children[set.ends.findIndex((end) => cell < end)]!;

/** Whether the set has a form in these cells. */
export function meets(set: Forms, cells: Cells, failed = new Set<Forms>()): boolean {
  while (set.level >= 0 && cells[set.level] !== undefined) set = childAt(set, cells[set.level]!);
  if (set.level < 0 || failed.has(set)) return set === ALL;
  failed.add(set);
  return set.children.some((child) => meets(child, cells, failed));
}

/** Cells that put a form in a set that is not empty, each as near to `wished` as can be. */
export function pickCells(set: Forms, wished: Cells): Cells {
  const cells: Cells = [];
  while (set.level >= 0) {
    const { level, ends, children } = set;
    const wish = wished[level] ?? 0;
    let nearest = Infinity;
    children.forEach((child, run) => {
      const cell = Math.min(Math.max(wish, ends[run - 1] ?? 0), ends[run]! - 1);
      if (child === NONE || Math.abs(cell - wish) > nearest) return;
      nearest = Math.abs(cell - wish);
      cells[level] = cell;
      set = child;
    });
  }
  return cells;
}

/** The variables that a set depends on. */
export function levelsOf(set: Forms): Set<number> {
  const levels = new Set<number>();
  const nodes = new Set([set]);
  for (const { level, children } of nodes) {
    if (level >= 0) levels.add(level);
    for (const child of children) nodes.add(child);
  }
  return levels;
}

export type Diagrams = ReturnType<typeof createDiagrams>;

/** The operations on sets. Sets of different stores do not mix. */
export function createDiagrams(meter: Meter) {
  const unique = new Map<string, Forms>();

  /** The last run takes in every cell from its start on. */
  function node(level: number, allEnds: readonly number[], all: readonly Forms[]): Forms {
    const ends: number[] = [];
    const children: Forms[] = [];
    let key = `${level}`;
    for (let run = 0; run < all.length; run++) {
      const child = all[run]!;
      if (child === all[run + 1]) continue;
      const isLast = run === all.length - 1;
      ends.push(isLast ? Infinity : allEnds[run]!);
      children.push(child);
      key += isLast ? ` ${child.id}` : ` ${child.id}<${allEnds[run]}`;
    }
    if (children.length < 2) return children[0] ?? NONE;
    let known = unique.get(key);
    if (!known) {
      unique.set(key, (known = { id: unique.size + 2, level, ends, children }));
      meter.spend(6 + ends.length);
    }
    return known;
  }

  function operation(shortcut: Shortcut) {
    const results = new Map<number, Forms>();
    return function apply(a: Forms, b: Forms): Forms {
      const key = a.id * ID_RANGE + b.id;
      let result = shortcut(a, b) ?? results.get(key);
      if (result) return result;
      const level = Math.max(a.level, b.level);
      const endsOfA = a.level === level ? a.ends : WHOLE;
      const endsOfB = b.level === level ? b.ends : WHOLE;
      const ends: number[] = [];
      const children: Forms[] = [];
      for (let i = 0, j = 0; i < endsOfA.length;) {
        const end = Math.min(endsOfA[i]!, endsOfB[j]!);
        ends.push(end);
        children.push(
          apply(endsOfA === WHOLE ? a : a.children[i]!, endsOfB === WHOLE ? b : b.children[j]!),
        );
        if (endsOfA[i] === end) i++;
        if (endsOfB[j] === end) j++;
      }
      results.set(key, (result = node(level, ends, children)));
      meter.spendStored(2 + ends.length / 2);
      return result;
    };
  }

  const and = operation((a, b) =>
    a === b || a === NONE || b === ALL ? a : a === ALL || b === NONE ? b : undefined,
  );
  const or = operation((a, b) =>
    a === b || a === ALL || b === NONE ? a : a === NONE || b === ALL ? b : undefined,
  );
  const minus = operation((a, b) =>
    a === b || a === NONE || b === ALL ? NONE : b === NONE ? a : undefined,
  );
  const every = (sets: readonly Forms[]) => sets.reduce((a, b) => and(a, b), ALL);
  const some = (sets: readonly Forms[]) => sets.reduce((a, b) => or(a, b), NONE);

  /** Gives the function that lets these variables take any value. */
  function forgetting(levels: Iterable<number>): (set: Forms) => Forms {
    const forgotten = new Set(levels);
    const lowest = Math.min(...forgotten);
    const results = new Map<Forms, Forms>();
    return function forget(set): Forms {
      let result = set.level < lowest ? set : results.get(set);
      if (result) return result;
      const children = set.children.map(forget);
      result = forgotten.has(set.level) ? some(children) : node(set.level, set.ends, children);
      results.set(set, result);
      meter.spendStored(2 + children.length / 2);
      return result;
    };
  }

  /** The forms in which one variable is in a cell that is marked true. */
  const where = (level: number, marks: readonly boolean[]) =>
    node(
      level,
      marks.map((_mark, cell) => cell + 1),
      marks.map((mark) => (mark ? ALL : NONE)),
    );

  /** The forms that are in all of these cells. `sizeOf` counts a variable's cells. */
  function cube(cells: Cells, sizeOf: (level: number) => number): Forms {
    let set = ALL;
    cells.forEach((cell, level) => {
      if (cell === undefined) return;
      const [first, last] = [cell > 0 ? 0 : 1, cell + 1 < sizeOf(level) ? 3 : 2];
      set = node(level, [cell, cell + 1].slice(first), [NONE, set, NONE].slice(first, last));
    });
    return set;
  }

  const differ = (a: Forms, b: Forms) => or(minus(a, b), minus(b, a));
  return { node, and, or, minus, differ, every, some, forgetting, where, cube };
}
