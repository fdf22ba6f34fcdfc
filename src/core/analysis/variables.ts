import type { Expression } from '../condition/ast.ts';
import { approximate, Fraction } from '../condition/exact.ts';
import type { Field, FieldType } from '../model/field.ts';
import { blankValue, checkForm, isBlank } from '../model/form.ts';
import { descendants, FAULT, type Term } from './atoms.ts';
import { CALENDAR, dateOf, dayOf, isWithin, numberIn, rangeFrom, splitAt } from './ranges.ts';
import type { Range } from './ranges.ts';
import { LONGEST, repeated, textOf, USUAL_DATE } from './sample-values.ts';
import { optionsOf, type Slot } from './slots.ts';

/** Values that no condition tells apart, and one of them. */
export interface Cell {
  value: unknown;
  /** The numbers or days in it; for text and lists, their lengths. */
  range?: Range;
  /** It stands for every text or person that no condition names. */
  isRest?: boolean;
}

/** One thing about a form that decides its route. Cells with a range come first, in order. */
export interface Variable {
  cells: Cell[];
  /** What a range measures. */
  scale: 'number' | 'date' | 'length';
  /** The cell that examples keep to when they can. */
  usual: number;
  slots: Slot[];
  /** For a multiselect: the option that is left out (cell 0) or chosen (cell 1). */
  member?: string;
  term?: Term;
}

/** Whether a field takes the value as it is. Rows and options count only by their number. */
export function admits(field: Field, value: unknown): boolean {
  const plain: Field = Array.isArray(value) ? { ...field, type: 'list', fields: [] } : field;
  const checked = checkForm([plain], { [field.key]: value });
  return checked.ok && (typeof value !== 'string' || checked.form[field.key] === value);
}

const boundsOf = ({ fields }: Slot) =>
  fields.flatMap(({ min, max }) => [min ?? [], max ?? []].flat());
const single = (values: Iterable<unknown>): Cell[] => Array.from(values, (value) => ({ value }));

function lengthRanges(slot: Slot, most = Infinity): Range[] {
  const bounds = boundsOf(slot).filter((bound) => (bound as number) < LONGEST) as number[];
  return splitAt([0, ...slot.lengths, ...bounds], [0, most]);
}

const numberCells = (cuts: Iterable<unknown>, whole?: [number, number]): Cell[] =>
  splitAt(cuts as number[], whole).map((range) => ({ range, value: numberIn(range) }));

function textCells(slot: Slot): Cell[] {
  const rest = lengthRanges(slot)
    .slice(1)
    .map((range) => {
      const length = Math.min(Math.max(6, range.low), range.high);
      return { range, value: textOf(length, slot.constants), isRest: true };
    });
  return [...rest, ...single(new Set(['', ...slot.constants]))];
}

const listCells = (slot: Slot, most?: number) =>
  lengthRanges(slot, most).map((range) => ({ range, value: repeated({}, range.low) }));

/** The day in a range that is next to a cut, from below unless the range is the first. */
export function dateIn({ low, high }: Range, near: 'low' | 'high' = 'low'): string {
  const [isFirst, isLast] = [low === CALENDAR[0], high === CALENDAR[1]];
  if (isFirst && isLast) return USUAL_DATE;
  return dateOf(isFirst || (near === 'high' && !isLast) ? high : low);
}

const CELLS: { [Type in FieldType]: (slot: Slot, person: string) => Cell[] } = {
  number: (slot) => [...numberCells([...slot.constants, ...boundsOf(slot)]), { value: null }],
  date(slot) {
    const days = [...slot.constants, ...(boundsOf(slot) as string[]).map(dayOf)] as number[];
    const cells = splitAt(days, CALENDAR).map((range) => ({ range, value: dateIn(range) }));
    return [...cells, { value: null }];
  },
  text: textCells,
  textarea: textCells,
  boolean: () => single([false, true]),
  select: (slot) => single([...optionsOf(slot), null]),
  multiselect: (slot) => listCells(slot, optionsOf(slot).length),
  list: (slot) => listCells(slot),
  user({ constants }, person) {
    const value = constants.has(person) ? textOf(6, constants) : person;
    return [{ value, isRest: true }, ...single([...constants, null])];
  },
  custom: () => [{ value: {}, isRest: true }, { value: null }],
};

function measure(value: unknown, scale: Variable['scale']): number {
  if (scale === 'date') return typeof value === 'string' ? dayOf(value) : Number.NaN;
  if (scale === 'length') return Array.from((value ?? []) as unknown[]).length;
  return typeof value === 'number' || value instanceof Fraction ? approximate(value) : Number.NaN;
}

/** The cell that a value is in. A term's value that fits none can only be behind a guard. */
export function cellOf({ cells, scale, member }: Variable, value: unknown): number {
  if (member !== undefined) return Number((value as string[]).includes(member));
  const size = measure(value, scale);
  const isKin = (cell: Cell) => cell.isRest && !cell.range && typeof cell.value === typeof value;
  const tests = [
    (cell: Cell) => cell.value === value,
    ({ range }: Cell) => range && isWithin(size, range),
    isKin,
    (cell: Cell) => cell.isRest,
  ];
  for (const test of tests) {
    const index = cells.findIndex(test);
    if (index >= 0) return index;
  }
  return 0;
}

export const rangesOf = ({ cells }: Variable) => cells.flatMap(({ range }) => range ?? []);

/** The variables of a slot: its value or length, then the options that are asked about. */
export function slotVariables(slot: Slot, versions: number, person: string): Variable[] {
  const field = slot.fields[0]!;
  const { type } = field;
  const mayBeAbsent = slot.versions < versions || slot.path.length > 0;
  const cells = CELLS[type](slot, person).filter(
    ({ value }) =>
      slot.takesErrors ||
      (mayBeAbsent && isBlank(value)) ||
      slot.fields.some((each) => admits(each, value)),
  );
  // A form that cannot be filled in still needs a cell, which `admits` then rules out.
  if (cells.length === 0) cells.push({ value: blankValue(field) });
  const scale = type === 'number' || type === 'date' ? type : 'length';
  const main: Variable = { cells, scale, usual: 0, slots: [slot] };
  const start = scale === 'length' ? undefined : scale === 'date' ? dayOf(USUAL_DATE) : 1;
  if (start !== undefined) {
    const ranges = rangesOf(main);
    main.usual = Math.max(0, Math.min(rangeFrom(ranges, start), ranges.length - 1));
  } else if (type !== 'user' && !field.required) main.usual = cellOf(main, blankValue(field));
  if (type !== 'multiselect') return [main];
  for (const option of optionsOf(slot)) {
    if (slot.fields.some(({ options }) => !options!.includes(option))) slot.members.add(option);
  }
  const chosen = { cells: single([false, true]), usual: 0 };
  return [main, ...Array.from(slot.members, (member) => ({ ...main, ...chosen, member }))];
}

/** Validation has ruled out every other way to fail. */
function mayFail({ expression, slots }: Term): boolean {
  const isSafeDate = (node: Expression) =>
    node.kind === 'literal' ||
    (node.kind === 'name' &&
      slots.some((s) => s.key === node.name && s.fields[0]?.type === 'date'));
  return descendants(expression).some((node) =>
    node.kind === 'arithmetic'
      ? node.operators.some((operator, index) => {
          const divisor = node.operands[index + 1]!;
          return '/%'.includes(operator) && !(divisor.kind === 'literal' && divisor.value);
        })
      : node.kind === 'call' &&
        (node.name === 'date' || node.name === 'duration') &&
        !isSafeDate(node.operands[0]),
  );
}

/** Has a cell for every value that the term might take, so what is impossible here is impossible. */
export function termVariable(term: Term): Variable {
  const { expression, slots, constants } = term;
  const isUntyped = slots.some(({ fields }) => fields[0]?.type === 'custom');
  const ofType = (type: string) => [...constants].filter((constant) => typeof constant === type);
  const isCount = 'name' in expression && /^(len|count)$/.test(expression.name);
  const isWhole = isCount && (expression.kind === 'call' || expression.kind === 'rows');
  const cells = ofType('number').length
    ? numberCells(ofType('number'), isWhole ? [0, Infinity] : undefined)
    : [];
  cells.push(...single([...ofType('boolean'), ...ofType('string')]));
  if (ofType('string').length) cells.push({ value: textOf(6, constants), isRest: true });
  if (isUntyped || cells.length === 0) cells.push({ value: {}, isRest: true });
  const mayBeNil = /^(name|coalesce|conditional)$/.test(expression.kind);
  if (isUntyped || mayBeNil) cells.push({ value: null });
  if (isUntyped || mayFail(term)) cells.push({ value: FAULT });
  return { cells, scale: 'number', usual: 0, slots, term };
}
