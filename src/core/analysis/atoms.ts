import { children, namesRead, type Expression, type ExpressionOf } from '../condition/ast.ts';
import { compile, compileTest, type Closure } from '../condition/compile.ts';
import { caught } from '../condition/fault.ts';
import { printCondition } from '../condition/print.ts';
import { Timing } from '../condition/values.ts';
import type { FieldType } from '../model/field.ts';
import { dayOf } from './ranges.ts';
import { optionsOf, type Binding, type Slot } from './slots.ts';

/** The value of an expression that cannot be worked out. */
export const FAULT = Symbol('fault');

/** An expression that is not solved exactly. It is a variable of its own, so `x > 8` still implies `x > 5`. */
export interface Term {
  expression: Expression;
  evaluate: Closure;
  slots: Slot[];
  constants: Set<unknown>;
  /** Where it is used, for the search to aim at. */
  uses: Expression[];
}

/** The smallest test in a condition. `test` runs the real evaluator on one value of its subject. */
export type Atom = { test: (value: unknown) => unknown } & (
  | { kind: 'constant' }
  | { kind: 'value'; slot: Slot; cuts: (number | string)[] }
  | { kind: 'members'; slot: Slot; options: string[] }
  | { kind: 'term'; term: Term }
);

export function attempt(closure: Closure, values: Record<string, unknown> = {}): unknown {
  try {
    return closure(values);
  } catch (thrown) {
    caught('condition-error', thrown);
    return FAULT;
  }
}

export const isLogic = ({ kind }: Expression) =>
  kind === 'and' || kind === 'or' || kind === 'not' || kind === 'conditional';

export function descendants(node: Expression): Expression[] {
  const all = [node];
  for (const each of all) for (const child of children(each)) all.push(child);
  return all;
}

const isConstant = (node: Expression) => namesRead(node).size === 0;

/** A comparison as what varies and the constants that it is held against. */
function sidesOf(node: Expression) {
  if (node.kind !== 'compare' || /contains|With/.test(node.operator)) return undefined;
  const side = isConstant(node.right) ? 'left' : isConstant(node.left) ? 'right' : undefined;
  if (!side || (side === 'right' && node.operator === 'in')) return undefined;
  const value = attempt(compile(node[side === 'left' ? 'right' : 'left']));
  const constants: unknown[] = node.operator === 'in' && Array.isArray(value) ? value : [value];
  const isOrder = /^[<>]/.test(node.operator);
  return { side, subject: node[side], constants: constants.filter((c) => c !== null), isOrder };
}

const isField = (node: Expression): boolean =>
  node.kind === 'name' ||
  (node.kind === 'coalesce' &&
    isField(node.operands[0]) &&
    node.operands.slice(1).every(isConstant));

const isCallOnField = (node: Expression, name: string) =>
  node.kind === 'call' && node.name === name && isField(node.operands[0]);

function dayFrom(constant: unknown): number {
  if (typeof constant === 'string') return dayOf(constant);
  const time = constant instanceof Timing && constant.kind === 'time' && constant.milliseconds;
  return typeof time === 'number' ? time / 86_400_000 : Number.NaN;
}

type Sides = NonNullable<ReturnType<typeof sidesOf>>;
type Cuts = { constants?: unknown[]; lengths?: unknown[] } | false;

const isNumber = (value: unknown) => Number.isFinite(value);
const byLength = ({ subject, constants }: Sides): Cuts =>
  isCallOnField(subject, 'len') && constants.every(isNumber) && { lengths: constants };
const byEquality = ({ subject, constants, isOrder }: Sides): Cuts =>
  isField(subject) && !isOrder && constants.every((c) => typeof c === 'string') && { constants };
const asText = (sides: Sides) => byEquality(sides) || byLength(sides);
const asList = (sides: Sides): Cuts =>
  isField(sides.subject) && sides.constants.every((c) => Array.isArray(c) && c.length === 0)
    ? { lengths: [0] }
    : byLength(sides);

/** Where a comparison splits a field's values, or false if it does not split them that simply. */
const CUTS: { [Type in Exclude<FieldType, 'boolean' | 'select'>]: (sides: Sides) => Cuts } = {
  number: ({ subject, constants }) =>
    isField(subject) && constants.every(isNumber) && { constants },
  date({ subject, constants }) {
    const days = constants.map(dayFrom);
    const isDate = isField(subject) || isCallOnField(subject, 'date');
    return isDate && days.every(isNumber) && { constants: days };
  },
  text: asText,
  textarea: asText,
  user: byEquality,
  multiselect: asList,
  list: asList,
  custom: ({ subject, constants }) => subject.kind === 'name' && constants.length === 0 && {},
};

/** `"a" in tags`, or `any`, `all` or `none` over it: one option is enough to decide. */
function asksForMembers(node: Expression): boolean {
  if (node.kind === 'compare')
    return node.operator === 'in' && isConstant(node.left) && node.right.kind === 'name';
  return node.kind === 'rows' && node.list.kind === 'name' && isConstant(node.body);
}

function exactAtom(node: Expression, slot: Slot): Atom | undefined {
  const type = slot.fields[0]?.type;
  if (!type) return undefined;
  const closure = compileTest(node);
  const test = (value: unknown) => attempt(closure, { [slot.key]: value });
  if (type === 'boolean' || type === 'select') return { kind: 'value', slot, test, cuts: [] };
  if (type === 'multiselect' && asksForMembers(node)) {
    const options = optionsOf(slot).filter((option) => test([option]) !== test([]));
    if (options.some((option) => test([option]) === FAULT)) return undefined;
    for (const option of options) slot.members.add(option);
    return { kind: 'members', slot, test, options };
  }
  const sides = sidesOf(node);
  const found = sides && CUTS[type](sides);
  if (!found) return undefined;
  const cuts = (found.constants ?? []) as (number | string)[];
  for (const cut of cuts) slot.constants.add(cut);
  for (const length of found.lengths ?? []) slot.lengths.add(length as number);
  return { kind: 'value', slot, test, cuts };
}

/** Reads one test, and notes its constants on the slot or in `terms`. */
export function readAtom(
  node: Expression,
  bindings: Map<string, Binding>,
  terms: Map<string, Term>,
): Atom {
  const slots = [...namesRead(node)].map((name) => bindings.get(name)!.slot);
  if (slots.length === 0) return { kind: 'constant', test: () => attempt(compileTest(node)) };
  const exact = slots.length === 1 && exactAtom(node, slots[0]!);
  if (exact) return exact;

  const found = sidesOf(node);
  const isPlain = (value: unknown) => typeof value === 'string' && !found!.isOrder;
  const sides = found?.constants.every((c) => isNumber(c) || isPlain(c)) ? found : undefined;
  const expression = sides?.subject ?? node;
  const key = `${slots.map(({ id }) => id).join()} ${printCondition(expression)}`;
  if (!terms.has(key)) {
    terms.set(key, {
      expression,
      evaluate: compile(expression),
      slots,
      constants: new Set(),
      uses: [],
    });
  }
  const term = terms.get(key)!;
  term.uses.push(node);
  for (const constant of sides?.constants ?? [false, true]) term.constants.add(constant);
  const subject: ExpressionOf<'name'> = { kind: 'name', name: 'subject', start: 0, end: 0 };
  const closure = compileTest(sides ? { ...node, [sides.side]: subject } : subject);
  const test = (value: unknown) => (value === FAULT ? FAULT : attempt(closure, { subject: value }));
  return { kind: 'term', term, test };
}
