import { profileOf } from '../engine/applicant.ts';
import type { User } from '../model/directory.ts';
import { blankValue } from '../model/form.ts';
import { flood } from '../validation/traversal.ts';
import { ALL, levelsOf, NONE, pickCells, type Cells, type Forms } from './diagrams.ts';
import { createDice, hintsFrom } from './guesses.ts';
import { repeated, sampleRow, usualValue } from './sample-values.ts';
import { search, type Cluster } from './search.ts';
import { optionsOf, type Slot, type Values } from './slots.ts';
import type { Space } from './space.ts';

export interface Solver {
  /** A plain form, from the first of the applicants. */
  usual: Values;
  /** The variables that the applicant has a say in. */
  applicantLevels: number[];
  /**
   * Values that are in the set, differing from `from` as little as it can find and only in slots
   * that are free. Without terms in the set, it finds some whenever there are any.
   */
  solve(
    this: void,
    set: Forms,
    from?: Values,
    isFree?: (slot: Slot) => boolean,
  ): Values | undefined;
}

function findClusters({ variables }: Space, people: string[]): Cluster[] {
  const terms = variables.flatMap(({ term }) => term ?? []);
  const tied = (slot: Slot) => terms.flatMap(({ slots }) => (slots.includes(slot) ? slots : []));
  const seen = new Set<Slot>();
  const dice = createDice();
  return terms
    .map(({ slots }) => flood(slots[0]!, seen, tied))
    .filter((slots) => slots.length > 0)
    .map((slots) => {
      const levels = variables.flatMap((each, level) =>
        slots.includes(each.slots[0]!) ? level : [],
      );
      const own = levels.flatMap((level) => variables[level]!.term ?? []);
      return { slots, levels, hints: hintsFrom(own, dice, people) };
    });
}

/** `person` is named wherever a form needs somebody. */
export function createSolver(space: Space, applicants: readonly User[], person: string): Solver {
  const { variables, sets, slots } = space;
  const levelsWhere = (test: (variable: (typeof variables)[number]) => unknown) =>
    variables.flatMap((variable, level) => (test(variable) ? level : []));
  const forgetTerms = sets.forgetting(levelsWhere(({ term }) => term));
  const applicantLevels = levelsWhere((variable) => variable.slots.includes(slots.applicant));
  const clusters = findClusters(space, [person, applicants[0]!.id]);

  function valueIn(slot: Slot, cellAt: (level: number) => number): unknown {
    const [level, ...members] = space.levelsOf(slot);
    const field = slot.fields[0]!;
    if (level === undefined) return slot.path[0] ? blankValue(field) : usualValue(field, person);
    const { value, range } = variables[level]!.cells[cellAt(level)]!;
    if (field.type === 'list') return repeated(sampleRow(field, person), range?.low ?? 0);
    if (field.type !== 'multiselect') return value;
    const chosen = members.filter(cellAt).map((member) => variables[member]!.member);
    const others = optionsOf(slot).filter((option) => !slot.members.has(option));
    return [...chosen, ...others.slice(0, Math.max(0, (range?.low ?? 0) - chosen.length))];
  }

  const usual: Values = new Map([[slots.applicant, profileOf(applicants[0]!)]]);
  for (const slot of slots.all) {
    if (slot.fields[0])
      usual.set(
        slot,
        valueIn(slot, (level) => variables[level]!.usual),
      );
  }
  const usualCells = space.locateAll(usual);

  const distinct = new Map<string, unknown>();
  for (const user of applicantLevels.length > 0 ? applicants : []) {
    const values = new Map([[slots.applicant, profileOf(user)]]);
    // A term that also reads the form may tell any two people apart.
    const key = applicantLevels.map((level) =>
      variables[level]!.slots.length > 1 ? user.id : space.locate(level, values),
    );
    if (!distinct.has(key.join())) distinct.set(key.join(), values.get(slots.applicant));
  }
  const profiles = [...distinct.values()];

  /** Moves the free slots into the set, leaving the terms to fall as they may. */
  function place(
    set: Forms,
    from: Values,
    current: Cells,
    isFree: (slot: Slot) => boolean,
  ): Values {
    const values = new Map(from);
    const cells = pickCells(set, current);
    const moved = new Set<Slot>();
    cells.forEach((cell, level) => {
      const {
        term,
        slots: [slot],
      } = variables[level]!;
      if (!term && cell !== current[level] && isFree(slot!)) moved.add(slot!);
    });
    for (const slot of moved)
      values.set(
        slot,
        valueIn(slot, (level) => cells[level] ?? current[level]!),
      );
    space.meter.spend(5 + from.size / 4);
    return values;
  }

  const solve: Solver['solve'] = (wanted, from = usual, isFree) => {
    if (wanted === NONE) return undefined;
    const current = from === usual ? usualCells : space.locateAll(from);
    const mayChange = isFree ?? (() => true);
    const fixed = variables.map((each, level) =>
      each.slots.some(mayChange) ? undefined : current[level],
    );
    let set = isFree ? sets.and(wanted, space.cube(fixed)) : wanted;
    if (set === NONE) return undefined;
    const certain = clusters[0] ? sets.minus(set, forgetTerms(sets.minus(ALL, set))) : set;
    if (certain !== NONE) return place(certain, from, current, mayChange);

    let values: Values | undefined = place(set, from, current, mayChange);
    const asked = levelsOf(set);
    for (const cluster of clusters) {
      if (!cluster.levels.some((level) => variables[level]!.term && asked.has(level))) continue;
      values = search(
        { space, cluster, set, free: cluster.slots.filter(mayChange), profiles },
        values,
      );
      if (!values) return undefined;
      const cells: Cells = [];
      for (const level of cluster.levels) cells[level] = space.locate(level, values);
      set = sets.and(set, space.cube(cells));
    }
    return place(set, values, space.locateAll(values), mayChange);
  };

  return { usual, applicantLevels, solve };
}
