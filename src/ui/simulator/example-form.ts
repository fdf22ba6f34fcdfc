import type { Field, FieldType, FormValues } from '../../core/model/field.ts';

export interface Examples {
  text: string;
  /** `YYYY-MM-DD`. */
  day: string;
  /** Someone other than the applicant. */
  person?: string;
  /** The host draws custom fields, so only it knows what their values look like. */
  hostDraws: boolean;
}

function within<Value extends string | number>({ min, max }: Field, value: Value) {
  return min !== undefined && value < min ? min : max !== undefined && value > max ? max : value;
}

const sizeOf = (field: Field, usual: number) => Math.min(Number(within(field, usual)), 1000);

function text(field: Field, examples: Examples) {
  const length = sizeOf(field, examples.text.length);
  return examples.text.padEnd(length, ` ${examples.text}`).slice(0, length);
}

const EXAMPLES: { [Type in FieldType]: (field: Field, examples: Examples) => unknown } = {
  text,
  textarea: text,
  number: (field) => within(field, field.max === undefined ? 1000 : 1),
  boolean: () => false,
  date: (field, { day }) => within(field, day),
  select: ({ options }) => options?.[0],
  multiselect: (field) => field.options?.slice(0, sizeOf(field, 1)),
  user: (_field, { person }) => person,
  list: (field) => Array.from({ length: sizeOf(field, 1) }, () => ({})),
  custom: (_field, examples) => (examples.hostDraws ? undefined : examples.text),
};

/**
 * A sample made to fit the form as it now is: required fields that were never touched get an
 * example, so that there is a route at once, and the values of deleted fields go.
 */
export function exampleForm(
  fields: readonly Field[],
  given: FormValues,
  examples: Examples,
): FormValues {
  const form: FormValues = {};
  for (const field of fields) {
    let value = given[field.key];
    if (value === undefined && field.required) value = EXAMPLES[field.type](field, examples);
    if (field.type === 'list' && Array.isArray(value))
      value = value.map((row: FormValues | null) =>
        exampleForm(field.fields ?? [], row ?? {}, examples),
      );
    if (value !== undefined) form[field.key] = value;
  }
  return form;
}
