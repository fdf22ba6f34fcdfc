import { writeCsv } from '../../convert/csv/write-csv.ts';
import { fieldLabel, type Field, type FormValues } from '../../core/model/field.ts';
import { isBlank } from '../../core/model/form.ts';
import { valueWords } from '../form/value-words.ts';
import { textOf } from '../locales/locale.ts';
import { fieldsAt, type Chronicle } from './chronicle.ts';
import { detailsOf, lineAt, toldIndexes } from './lines.ts';
import { timelineMessages } from './messages.ts';

const HOUR = 3_600_000;

function cell(chronicle: Chronicle, field: Field, value: unknown): string | number {
  if (isBlank(value)) return '';
  if (typeof value === 'number' || field.type === 'date') return value as string | number;
  if (field.type === 'custom' && typeof value !== 'string') return JSON.stringify(value);
  if (field.type !== 'list') return valueWords(field, value, chronicle.formatter, chronicle.names);
  const rowWords = (row: FormValues) =>
    field.fields?.map(
      (column) => `${fieldLabel(column)}: ${cell(chronicle, column, row[column.key])}`,
    );
  return (value as FormValues[]).map((row) => rowWords(row)?.join('; ')).join('\n');
}

/** A row for each line of the timeline, with the main flow's form as it then stood. */
export function timelineCsv(chronicle: Chronicle, isSimulated: boolean): string {
  const { history, formatter, names } = chronicle;
  const t = textOf(timelineMessages, formatter);
  const fields = fieldsAt(chronicle);
  const columns = ['step', 'person', 'event', 'details', 'comment'] as const;
  const header = [
    t(isSimulated ? 'timeline.column.elapsed' : 'timeline.column.time'),
    ...columns.map((column) => t(`timeline.column.${column}`)),
    ...fields.map(fieldLabel),
  ];
  const form: FormValues = {};
  const rows = toldIndexes(chronicle).map((index) => {
    const entry = history[index]!;
    if (entry.type === 'started') Object.assign(form, entry.form);
    if (entry.type === 'form-changed' && !entry.formPath.length) Object.assign(form, entry.changes);
    const line = lineAt(chronicle, index, Infinity);
    const actor = 'actor' in entry ? entry.actor : undefined;
    return [
      isSimulated
        ? entry.at / HOUR
        : new Date(entry.at).toISOString().slice(0, 19).replace('T', ' '),
      line.step,
      actor && names.nameOf('user', actor),
      line.text,
      detailsOf(line).join('\n'),
      line.comment,
      ...fields.map((field) => cell(chronicle, field, form[field.key])),
    ];
  });
  return writeCsv([header, ...rows]);
}
