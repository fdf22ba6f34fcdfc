import type { Field, FieldType, FormValues } from '../model/field.ts';
import { blankValue } from '../model/form.ts';
import { giveUp } from './meter.ts';

/** Core has no clock, so a date that nothing bounds is this one. */
export const USUAL_DATE = '2027-03-01';
/** No example holds a longer text or list. */
export const LONGEST = 100_000;

function clamp<Value extends number | string>(value: Value, { min, max }: Field): Value {
  if (min !== undefined && value < min) return min as Value;
  return max !== undefined && value > max ? (max as Value) : value;
}

export function repeated<Item>(item: Item, length: number): Item[] {
  return length > LONGEST ? giveUp() : Array.from({ length }, () => item);
}

/** Text of this many characters that is none of `taken`. */
export function textOf(length: number, taken?: ReadonlySet<unknown>): string {
  const letters = repeated('', length).map((_letter, index) => 'Sample '[index % 7]!);
  let text = letters.join('');
  for (let code = 0x4e00; taken?.has(text); code++)
    text = String.fromCodePoint(code) + text.slice(1);
  return text;
}

/** A row with its required columns filled in. */
export function sampleRow({ fields = [] }: Field, person: string): FormValues {
  return Object.fromEntries(fields.map((column) => [column.key, usualValue(column, person)]));
}

const text = (field: Field) => textOf(clamp(6, field));

const FILLED: { [Type in FieldType]: (field: Field, person: string) => unknown } = {
  text,
  textarea: text,
  number: (field) => clamp(1, field),
  boolean: () => false,
  date: (field) => clamp(USUAL_DATE, field),
  select: ({ options = [] }) => options[0],
  multiselect: (field) => field.options!.slice(0, clamp(1, field)),
  user: (_field, person) => person,
  list: (field, person) => repeated(sampleRow(field, person), clamp(1, field)),
  custom: () => ({}),
};

export function filledValue(field: Field, person: string): unknown {
  return FILLED[field.type](field, person);
}

/** The value of a field that no condition asks about. A person is named, as a step may need one. */
export function usualValue(field: Field, person: string): unknown {
  return field.required || field.type === 'user' ? filledValue(field, person) : blankValue(field);
}
