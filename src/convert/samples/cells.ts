import { readJson } from '../../core/format/read-json.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Field, FieldType } from '../../core/model/field.ts';
import { fold } from './columns.ts';
import { dateReadings } from './dates.ts';
import { say } from './messages.ts';
import { numberReadings, type Readings } from './numbers.ts';
import type { SampleOptions } from './sheet.ts';

/** Stands in the place of a cell that could not be read. */
export class Unreadable {
  readonly cause: Message;
  readonly ambiguity: keyof SampleOptions | undefined;
  constructor(cause: Message, ambiguity?: keyof SampleOptions) {
    this.cause = cause;
    this.ambiguity = ambiguity;
  }
}

/** Which of a cell's two readings its column follows. */
export type Convention = 0 | 1 | undefined;

/** The field types whose spelling differs from country to country. */
export const SPELLINGS = {
  number: { readings: numberReadings, option: 'decimalMark' },
  date: { readings: dateReadings, option: 'dateOrder' },
} as const;

const excerpt = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

function spelled(type: keyof typeof SPELLINGS, convention: Convention) {
  const { readings, option } = SPELLINGS[type];
  return (text: string) => {
    const both: Readings<string | number> = readings(text);
    const [first, second] = both;
    if (first === undefined || second === undefined || first === second) {
      return first ?? second ?? new Unreadable(say(`samples.${type}`, { value: excerpt(text) }));
    }
    if (convention !== undefined) return both[convention];
    const params = { value: text, first: String(first), second: String(second) };
    return new Unreadable(say(`samples.vague-${type}`, params), option);
  };
}

const YES = new Set('true yes y 1 on x ✓ ✔ √ 是 对 有 ja wahr oui vrai sí si sim'.split(' '));
const NO = new Set('false no n 0 off ✗ 否 不是 无 nein falsch non faux não'.split(' '));

function readBoolean(text: string) {
  const word = text.normalize('NFKC').toLowerCase();
  if (YES.has(word) || NO.has(word)) return YES.has(word);
  return new Unreadable(say('samples.boolean', { value: excerpt(text) }));
}

function optionReader({ options = [] }: Field) {
  const exact = new Set(options);
  const folded = new Map<string, string | undefined>();
  for (const option of exact)
    folded.set(fold(option), folded.has(fold(option)) ? undefined : option);
  return (text: string) =>
    (exact.has(text) ? text : folded.get(fold(text))) ??
    new Unreadable(say('samples.option', { value: excerpt(text), options: options.join(', ') }));
}

function jsonOr(text: string, otherwise: () => unknown): unknown {
  const json = /^[[{]/.test(text) ? readJson(text) : undefined;
  return json?.ok ? json.value : otherwise();
}

function optionsReader(field: Field) {
  const readOption = optionReader(field);
  return (text: string) =>
    jsonOr(text, () => {
      let refusal: unknown;
      // The comma is tried last, since options often contain one.
      for (const separator of [/$^/, /[;；|、\n]/, /[;；|、\n,，]/]) {
        const parts = text.split(separator).filter((part) => part.trim());
        const chosen = parts.map((part) => readOption(part.trim()));
        refusal = chosen.find((option) => option instanceof Unreadable);
        if (!refusal) return chosen;
      }
      return refusal;
    });
}

type CellReader = (text: string) => unknown;
const asWritten = (): CellReader => (text) => text;

/** For each field type, how trimmed text that is not blank becomes a value for `checkForm`. */
export const CELL_READERS: {
  [Type in FieldType]: (field: Field, convention: Convention) => CellReader;
} = {
  text: asWritten,
  textarea: asWritten,
  user: asWritten,
  number: (_field, convention) => spelled('number', convention),
  date: (_field, convention) => spelled('date', convention),
  boolean: () => readBoolean,
  select: optionReader,
  multiselect: optionsReader,
  list: () => (text) =>
    jsonOr(text, () => new Unreadable(say('samples.json', { value: excerpt(text) }))),
  custom: () => (text) => jsonOr(text, () => text),
};
