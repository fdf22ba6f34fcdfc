import { compile } from '../condition/compile.ts';
import { approximate, Fraction } from '../condition/exact.ts';
import { Timing } from '../condition/values.ts';
import { checkForm } from '../model/form.ts';
import { attempt } from './atoms.ts';
import { meets, pickCells, type Cells, type Forms } from './diagrams.ts';
import { guess, knobOf, type Hints } from './guesses.ts';
import { dayOf } from './ranges.ts';
import { namedValues, type Slot, type Values } from './slots.ts';
import type { Space } from './space.ts';

const ROUNDS = 600;

/** Slots that terms tie together, with every variable that they decide. */
export interface Cluster {
  slots: Slot[];
  levels: number[];
  hints: Hints;
}

export interface Search {
  space: Space;
  cluster: Cluster;
  set: Forms;
  /** The slots that may be changed. */
  free: Slot[];
  /** The applicant's possible values, no two of which the conditions treat alike. */
  profiles: unknown[];
}

function amountOf(value: unknown): number {
  if (value instanceof Timing) return approximate(value.milliseconds);
  if (typeof value === 'string') return dayOf(value);
  return typeof value === 'number' || value instanceof Fraction ? approximate(value) : Number.NaN;
}

/** Takes a term to be linear in one number or date, and moves that to where the term is wanted. */
function aim({ space, cluster, free }: Search, values: Values, level: number, cell: number) {
  const { term, cells } = space.variables[level]!;
  const { hints } = cluster;
  const slot = hints.pick(free.filter((each) => each.fields[0] && term?.slots.includes(each)));
  const knob = slot && knobOf(slot.fields[0]!, values.get(slot), hints);
  if (!term || !knob) return undefined;
  const { expression } = term;
  const goal = amountOf(cells[cell]!.value);
  const sides = expression.kind === 'compare' && [
    compile(expression.left),
    compile(expression.right),
  ];
  function gapAt(position: number): number {
    const named = { ...namedValues(term!.slots, values), [slot.key]: knob!.turn(position) };
    const [left, right] = (sides || [term!.evaluate, () => goal]).map((side) =>
      amountOf(attempt(side, named)),
    );
    return left! - right!;
  }
  const gap = gapAt(knob.position);
  const root = knob.position - gap / (gapAt(knob.position + 1) - gap);
  const near = hints.pick([root, Math.ceil(root), Math.floor(root)]) + hints.pick([0, 0, 1, -1]);
  return Number.isFinite(near)
    ? ([slot, knob.turn(Number(near.toPrecision(12)))] as const)
    : undefined;
}

/** Looks for values that put a form in the set: it changes one at a time, and keeps what gets closer. */
export function search(task: Search, from: Values): Values | undefined {
  const { space, cluster, set, free, profiles } = task;
  const { hints, levels } = cluster;
  function judge(values: Values) {
    const cells: Cells = [];
    for (const level of levels) cells[level] = space.locate(level, values);
    const wanted = meets(set, cells) ? cells : pickCells(set, cells);
    const misses = levels.filter((level) => (wanted[level] ?? cells[level]) !== cells[level]);
    space.meter.spend(10);
    return { values, wanted, misses };
  }

  let best = judge(from);
  function consider(slot: Slot, value: unknown, mayWorsen = false): void {
    for (const field of slot.fields[0] ? slot.fields : [undefined]) {
      const checked = field && checkForm([field], { [field.key]: value });
      if (checked && !checked.ok) continue;
      const tried = judge(new Map(best.values).set(slot, checked ? checked.form[slot.key] : value));
      if (mayWorsen || tried.misses.length <= best.misses.length) best = tried;
      return;
    }
  }

  const { applicant } = space.slots;
  for (const profile of free.includes(applicant) ? profiles : []) {
    if (best.misses.length > 0) consider(applicant, profile);
  }
  const hasFields = free.some(({ fields }) => fields[0]);
  for (let round = 0; hasFields && round < ROUNDS && best.misses.length > 0; round++) {
    const level = hints.pick(best.misses);
    const aimed = round % 2 === 0 && aim(task, best.values, level, best.wanted[level]!);
    const slot = hints.pick(free);
    const field = slot.fields[0];
    const mayWorsen = round % 25 === 24;
    if (aimed) consider(...aimed, mayWorsen);
    else if (!field) consider(slot, hints.pick(profiles), mayWorsen);
    else if (round % 5 === 1 && !field.type.endsWith('select') && field.type !== 'list') {
      consider(slot, hints.pick(space.variables[space.levelsOf(slot)[0]!]!.cells).value);
    } else consider(slot, guess(field, best.values.get(slot), hints), mayWorsen);
  }
  return best.misses.length === 0 ? best.values : undefined;
}
