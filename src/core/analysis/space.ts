import { children, type Expression } from '../condition/ast.ts';
import type { Scope } from '../engine/run.ts';
import { fieldBehaviour } from '../format/behaviour.ts';
import { isSameJson } from '../format/serialize.ts';
import type { Field } from '../model/field.ts';
import { blankValue } from '../model/form.ts';
import { attempt, isLogic, readAtom, type Atom, type Term } from './atoms.ts';
import { ALL, createDiagrams, NONE, type Cells, type Diagrams, type Forms } from './diagrams.ts';
import { giveUp, type Meter } from './meter.ts';
import type { Arc, Net } from './net.ts';
import { rangeFrom, type Range } from './ranges.ts';
import { findSlots, namedValues, optionsOf, type Slot, type Slots, type Values } from './slots.ts';
import { admits, cellOf, rangesOf, slotVariables, termVariable } from './variables.ts';
import type { Variable } from './variables.ts';

/** Set operations go one call deeper for each variable. */
const MOST_VARIABLES = 2500;

export const conditionOf = ({ to, link }: Arc) =>
  link && to.scope.plan.conditions[link.index]?.expression;

export function atomsIn(node: Expression): Expression[] {
  return isLogic(node) ? children(node).flatMap(atomsIn) : [node];
}

/** All forms that the flows under study can be given, cut into cells that route alike. */
export class Space {
  readonly sets: Diagrams;
  readonly slots: Slots;
  /** By level. What is asked late in a flow is at the top, where adding it to a set is cheap. */
  readonly variables: Variable[] = [];
  readonly meter: Meter;
  readonly #versions: number;
  readonly #atoms = new Map<Scope, Map<Expression, Atom>>();
  readonly #terms = new Map<string, Term>();
  readonly #used = new Set<Slot | Term>();
  readonly #levels = new Map<Slot | Term, number[]>();
  readonly #forgetters = new Map<Slot, (set: Forms) => Forms>();
  readonly #ranges: Range[][] = [];

  constructor(nets: readonly Net[], meter: Meter) {
    this.meter = meter;
    this.sets = createDiagrams(meter);
    this.slots = findSlots(nets);
    this.#versions = nets.length;
  }

  /** Takes note of what an arc's condition asks. All arcs come before `cut`. */
  read(arc: Arc): void {
    const condition = conditionOf(arc);
    if (!condition) return;
    const { scope } = arc.from;
    if (!this.#atoms.has(scope)) this.#atoms.set(scope, new Map());
    const atoms = this.#atoms.get(scope)!;
    for (const node of atomsIn(condition)) {
      if (atoms.has(node)) continue;
      this.meter.spend(20);
      const atom = readAtom(node, this.slots.bindingsOf(scope), this.#terms);
      atoms.set(node, atom);
      if ('slot' in atom) this.#used.add(atom.slot);
      if (atom.kind !== 'term') continue;
      for (const slot of atom.term.slots) if (slot.fields[0]) this.#used.add(slot);
      this.#used.add(atom.term);
    }
  }

  /** Makes the variables: for what conditions ask, what flows declare differently, and `wanted`. */
  async cut(person: string, wanted: readonly Slot[] = []): Promise<void> {
    const isDisputed = ({ fields, versions }: Slot) =>
      (versions < this.#versions && fields[0]?.required) ||
      fields
        .slice(1)
        .some((other) => !isSameJson(fieldBehaviour(other), fieldBehaviour(fields[0]!)));
    for (const subject of new Set([
      ...this.slots.all.filter(isDisputed),
      ...wanted,
      ...this.#used,
    ])) {
      const made =
        'key' in subject ? slotVariables(subject, this.#versions, person) : [termVariable(subject)];
      this.#levels.set(
        subject,
        made.map((variable) => this.variables.push(variable) - 1),
      );
      if (this.variables.length > MOST_VARIABLES) giveUp();
      this.meter.spend(made[0]!.cells.length * 5);
      await this.meter.pace();
    }
  }

  atomAt(scope: Scope, node: Expression): Atom {
    return this.#atoms.get(scope)!.get(node)!;
  }

  /** A slot's own variables, the main one first. None if its value never matters. */
  levelsOf(subject: Slot | Term): number[] {
    return this.#levels.get(subject) ?? [];
  }

  rangesAt(level: number): Range[] {
    return (this.#ranges[level] ??= rangesOf(this.variables[level]!));
  }

  cube(cells: Cells): Forms {
    return this.sets.cube(cells, (level) => this.variables[level]!.cells.length);
  }

  /** The forms in which one variable is in one cell. */
  inCell(level: number, cell: number): Forms {
    return this.cube(Object.assign([], { [level]: cell }));
  }

  /** The cell that `values` are in, for one variable. */
  locate(level: number, values: Values): number {
    const variable = this.variables[level]!;
    const { term, slots } = variable;
    this.meter.spend(2 + variable.cells.length / 20);
    if (!term) return cellOf(variable, values.get(slots[0]!));
    return cellOf(variable, attempt(term.evaluate, namedValues(slots, values)));
  }

  locateAll(values: Values): Cells {
    return this.variables.map((_variable, level) => this.locate(level, values));
  }

  /** The set with one slot's value left open, along with every term that reads it. */
  forget(set: Forms, slot: Slot): Forms {
    if (!this.#forgetters.has(slot)) {
      const levels = this.variables.flatMap(({ slots }, level) =>
        slots.includes(slot) ? level : [],
      );
      this.#forgetters.set(slot, this.sets.forgetting(levels));
    }
    return this.#forgetters.get(slot)!(set);
  }

  /** The forms in which an atom holds, and those in which it does not. In the rest it fails. */
  truthOf(atom: Atom): [Forms, Forms] {
    const { sets } = this;
    if (atom.kind === 'constant' || atom.kind === 'members') {
      const unchosen = atom.test([]);
      const levels = atom.kind === 'members' ? this.levelsOf(atom.slot) : [];
      const decisive = new Set<unknown>(atom.kind === 'members' ? atom.options : []);
      const asked = levels.filter((level) => decisive.has(this.variables[level]!.member));
      const chosen = sets.some(asked.map((level) => this.inCell(level, 1)));
      const others = sets.minus(ALL, chosen);
      return unchosen === true ? [others, chosen] : [chosen, unchosen === false ? others : NONE];
    }
    const level = this.levelsOf(atom.kind === 'term' ? atom.term : atom.slot)[0]!;
    const { cells, scale } = this.variables[level]!;
    let starts: number[];
    if (atom.kind === 'value' && scale !== 'length') {
      // The answer changes only at the atom's own constants, however many the flow has.
      const ranges = this.rangesAt(level);
      const places = atom.cuts.map((cut) => rangeFrom(ranges, cut as number));
      starts = [...new Set([0, ranges.length, ...places, ...places.map((place) => place + 1)])];
      starts = starts.filter((start) => start < cells.length).sort((a, b) => a - b);
    } else starts = cells.map((_cell, index) => index);
    this.meter.pass(starts.length / 4);
    const answers = starts.map((start) => atom.test(cells[start]!.value));
    const giving = (wanted: boolean) =>
      sets.node(
        level,
        starts.slice(1),
        answers.map((answer) => (answer === wanted ? ALL : NONE)),
      );
    return [giving(true), giving(false)];
  }

  /** The forms whose value in the slot suits this declaration of it. */
  accepted(slot: Slot, field: Field): Forms {
    const [level, ...members] = this.levelsOf(slot);
    if (level === undefined) return ALL;
    const { cells } = this.variables[level]!;
    const suits = cells.map(({ value }) => admits(field, value));
    if (field.type !== 'multiselect') return this.sets.where(level, suits);

    // By how many of the options asked about are chosen: the lengths that the others can make up.
    const others = optionsOf(slot).length - members.length;
    const { low = 0, high = 0 } = cells.at(-1)!.range ?? {};
    const isEndless = high === others + members.length;
    const most = Math.min(members.length, isEndless ? low : high);
    let byCount = Array.from({ length: most + 1 }, (_set, count) =>
      this.sets.where(
        level,
        cells.map(
          ({ range }, cell) =>
            suits[cell]! && !!range && count <= range.high && count + others >= range.low,
        ),
      ),
    );
    for (const member of members) {
      const isOffered = field.options!.includes(this.variables[member]!.member!);
      byCount = byCount.map((set, count, all) =>
        this.sets.node(
          member,
          [1],
          [set, isOffered ? (all[count + 1] ?? (isEndless ? set : NONE)) : NONE],
        ),
      );
    }
    return byCount[0]!;
  }

  /** The forms in which the slot is left blank. */
  blank(slot: Slot): Forms {
    const cells: Cells = [];
    const values = new Map([[slot, blankValue(slot.fields[0]!)]]);
    for (const level of this.levelsOf(slot)) cells[level] = this.locate(level, values);
    return this.cube(cells);
  }
}
