import { isCalendarDate } from '../condition/calendar.ts';
import { speaker, type Message, type MessageKey, type MessageParams } from '../messages/message.ts';
import { failure, type Result } from '../messages/result.ts';
import { fieldLabel, type Field, type FieldType, type FormValues } from './field.ts';

export const formMessages = {
  'form.not-values': '{field} must be an object of values by field key.',
  'form.whole': 'The form',
  'form.cell': '{list}, row {row}, {field}',
  'form.row': '{list}, row {row}',
  'form.undeclared': 'The form has no field “{field}”.',
  'form.required': '{field} is required.',
  'form.text': '{field} must be text.',
  'form.number': '{field} must be a number, such as 1250.5.',
  'form.boolean': '{field} must be yes or no.',
  'form.date': '{field} must be a real date, written like 2027-03-01.',
  'form.option': '{field} must be among: {options}.',
  'form.user': '{field} must be a person’s id.',
  'form.list': '{field} must be a list of rows.',
  'form.json': '{field} must be a value that JSON can store.',
  'form.min': '{field} must be at least {bound}.',
  'form.max': '{field} must be at most {bound}.',
  'form.min-date': '{field} must be on or after {bound}.',
  'form.max-date': '{field} must be on or before {bound}.',
  'form.min-length': '{field} is too short: the minimum is {bound}.',
  'form.max-length': '{field} is too long: the maximum is {bound}.',
};

const say = speaker(formMessages);

/** One thing wrong with a form. `path` is the field key, then the row index and column key in a list. */
export interface FormProblem extends Message {
  path: (string | number)[];
}

interface ValueRule {
  /** The value of an optional field that was left blank. */
  blank(): unknown;
  /** The value in the field's own type, or undefined when it cannot be one. */
  convert(value: unknown, field: Field): unknown;
  refusal: MessageKey<typeof formMessages>;
}

const nil = () => null;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function toText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : Number.isFinite(value) ? String(value) : undefined;
}

function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
  // Adding zero turns -0, which JSON cannot store, into 0.
  return Number.isFinite(number) ? (number as number) + 0 : undefined;
}

function toOption(value: unknown, { options }: Field): string | undefined {
  const text = toText(value);
  return text !== undefined && options?.includes(text) ? text : undefined;
}

function toOptions(value: unknown, field: Field): unknown[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const chosen = new Set(Array.from(value, (item) => toOption(item, field)));
  return chosen.has(undefined) ? undefined : [...chosen];
}

function toBoolean(value: unknown): boolean | undefined {
  if (value === true || value === 'true') return true;
  return value === false || value === 'false' ? false : undefined;
}

function toJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return undefined;
  }
}

const TEXT: ValueRule = { blank: () => '', convert: toText, refusal: 'form.text' };

const VALUE_RULES: { [Type in FieldType]: ValueRule } = {
  text: TEXT,
  textarea: TEXT,
  number: { blank: nil, convert: toNumber, refusal: 'form.number' },
  boolean: { blank: () => false, convert: toBoolean, refusal: 'form.boolean' },
  date: {
    blank: nil,
    convert: (value) => (typeof value === 'string' && isCalendarDate(value) ? value : undefined),
    refusal: 'form.date',
  },
  select: { blank: nil, convert: toOption, refusal: 'form.option' },
  multiselect: { blank: () => [], convert: toOptions, refusal: 'form.option' },
  user: { blank: nil, convert: toText, refusal: 'form.user' },
  list: {
    blank: () => [],
    convert: (value) => (Array.isArray(value) ? value : undefined),
    refusal: 'form.list',
  },
  custom: { blank: nil, convert: toJson, refusal: 'form.json' },
};

/** The value that an optional field has when nothing is entered. */
export function blankValue(field: Field): unknown {
  return VALUE_RULES[field.type].blank();
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}

function brokenBound({ type, min, max }: Field, value: unknown) {
  if ((min === undefined && max === undefined) || type === 'custom') return undefined;
  const sized = type !== 'number' && type !== 'date';
  const size = sized ? Array.from(value as ArrayLike<unknown>).length : (value as number | string);
  const kind = sized ? '-length' : type === 'date' ? '-date' : '';
  if (min !== undefined && size < min) return { key: `form.min${kind}`, bound: min } as const;
  if (max !== undefined && size > max) return { key: `form.max${kind}`, bound: max } as const;
  return undefined;
}

/** A row of a list, for naming the place of a problem. */
interface Row {
  path: (string | number)[];
  list: string | Message;
  row: number;
}

function labelIn(within: Row | undefined, field: string): string | Message {
  return within ? say('form.cell', { list: within.list, row: within.row, field }) : field;
}

function checkValue(field: Field, value: unknown, problems: FormProblem[], within?: Row): unknown {
  const place = () => [...(within?.path ?? []), field.key];
  const report = (key: MessageKey<typeof formMessages>, params?: MessageParams) =>
    problems.push({
      ...say(key, { field: labelIn(within, fieldLabel(field)), ...params }),
      path: place(),
    });

  const rule = VALUE_RULES[field.type];
  if (isBlank(value)) {
    if (field.required) report('form.required');
    return rule.blank();
  }
  const converted = rule.convert(value, field);
  if (converted === undefined) {
    report(rule.refusal, field.options && { options: field.options.join(', ') });
    return undefined;
  }
  const broken = brokenBound(field, converted);
  if (broken) report(broken.key, { bound: broken.bound });
  if (field.type !== 'list') return converted;
  const list = labelIn(within, fieldLabel(field));
  return Array.from(converted as unknown[], (row, index) =>
    checkValues(field.fields ?? [], row, problems, {
      path: [...place(), index],
      list,
      row: index + 1,
    }),
  );
}

function checkValues(
  fields: readonly Field[],
  input: unknown,
  problems: FormProblem[],
  within?: Row,
) {
  const form: FormValues = {};
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    const field = within
      ? say('form.row', { list: within.list, row: within.row })
      : say('form.whole');
    problems.push({ ...say('form.not-values', { field }), path: within?.path ?? [] });
    return form;
  }
  const values = input as FormValues;
  for (const field of fields)
    form[field.key] = checkValue(field, values[field.key], problems, within);
  for (const key of Object.keys(values)) {
    if (Object.hasOwn(form, key) || values[key] === undefined) continue;
    const message = say('form.undeclared', { field: labelIn(within, key) });
    problems.push({ ...message, path: [...(within?.path ?? []), key] });
  }
  return form;
}

/**
 * Checks a form against its fields and converts each value to its field's type. The result has
 * every declared key and shares nothing with the input. A refusal (`invalid-form`) states the first
 * problem and lists them all.
 */
export function checkForm(
  fields: readonly Field[] | undefined,
  input: unknown,
): Result<{ form: FormValues }, { problems: FormProblem[] }> {
  const problems: FormProblem[] = [];
  const form = checkValues(fields ?? [], input, problems);
  return problems[0] ? failure('invalid-form', problems[0], { problems }) : { ok: true, form };
}
