import { writeCsv, type CsvCell } from '../../convert/csv/write-csv.ts';
import type { SampleOutcome } from '../../core/analysis/types.ts';
import type { Formatter } from '../../core/messages/message.ts';
import { fieldLabel, type Field } from '../../core/model/field.ts';
import { textOf } from '../locales/locale.ts';
import { testingMessages } from './messages.ts';
import { pacer } from './pace.ts';
import type { RequestsReport } from './run-requests.ts';

const ROWS_AT_ONCE = 1000;
const NAMES_AT_ONCE = 20;

function cellOf(value: unknown): CsvCell {
  return typeof value === 'object' && value ? JSON.stringify(value) : (value as CsvCell);
}

/** Every row of the file, in its order, with its result and route. Unread rows give their cause. */
export async function requestsCsv(
  { read, run, failures }: RequestsReport,
  fields: readonly Field[],
  formatter: Formatter,
  fetchName: (userId: string) => Promise<string>,
): Promise<Blob> {
  const t = textOf(testingMessages, formatter);
  const pause = pacer();
  const outcomes = [...new Set(run.outcomes)];
  const ids = [
    ...new Set(outcomes.flatMap(({ steps }) => steps.flatMap((step) => step.assignees))),
  ];
  const names = new Map<string, string>();
  for (let from = 0; from < ids.length; from += NAMES_AT_ONCE) {
    const some = ids.slice(from, from + NAMES_AT_ONCE);
    await Promise.all(some.map(async (id) => names.set(id, await fetchName(id))));
  }

  const described = new Map<SampleOutcome, string[]>();
  for (const outcome of outcomes) {
    const { isFailure, status, explanation, steps } = outcome;
    const result = isFailure ? 'failing' : status === 'APPROVED' ? 'approved' : 'rejected';
    const route = steps.map(({ title: step, assignees }) =>
      assignees.length > 0
        ? t('testing.step-people', { step, people: assignees.map((id) => names.get(id)!) })
        : formatter.show(step),
    );
    const cause = result !== 'approved' && explanation ? formatter.translate(explanation) : '';
    described.set(outcome, [t(`testing.${result}`), cause, route.join(' → ')]);
    await pause();
  }

  const places = new Map(read.rows.map((row, index) => [row, index]));
  const unread = new Map<number, typeof failures>();
  for (const failure of failures) {
    if (failure.index === undefined)
      unread.set(failure.row!, [...(unread.get(failure.row!) ?? []), failure]);
  }
  function lineOf(row: number): CsvCell[] {
    const index = places.get(row);
    const form = index === undefined ? {} : read.forms[index]!;
    const values = fields.map(({ key }) => (Object.hasOwn(form, key) ? cellOf(form[key]) : ''));
    if (index !== undefined)
      return [row, read.applicants[index], ...values, ...described.get(run.outcomes[index]!)!];
    const causes = unread.get(row)!.map(formatter.translate).join(' ');
    return [row, '', ...values, t('testing.unread'), causes, ''];
  }

  const column = (name: 'row' | 'applicant' | 'result' | 'cause' | 'route') =>
    t(`testing.column.${name}`);
  const before = [column('row'), column('applicant')];
  const after = [column('result'), column('cause'), column('route')];
  const parts = [new Blob([writeCsv([[...before, ...fields.map(fieldLabel), ...after]])])];
  const rows = [...read.rows, ...unread.keys()].toSorted((a, b) => a - b);
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    // Only the file's first line keeps the byte-order mark.
    parts.push(new Blob([writeCsv(rows.slice(from, from + ROWS_AT_ONCE).map(lineOf)).slice(1)]));
    await pause();
  }
  return new Blob(parts, { type: 'text/csv' });
}
