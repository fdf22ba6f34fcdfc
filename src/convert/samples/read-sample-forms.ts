import { checkFileSize } from '../../core/format/read-json.ts';
import { failure, type Result } from '../../core/messages/result.ts';
import { fieldLabel, type Field, type FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import { checkForm, isBlank } from '../../core/model/form.ts';
import { withoutFence } from '../without-fence.ts';
import { CELL_READERS, Unreadable, type Convention } from './cells.ts';
import { findConventions } from './conventions.ts';
import { say } from './messages.ts';
import { readRecords } from './read-records.ts';
import { readTable } from './read-table.ts';
import {
  problemAt,
  ROWS_PER_STEP,
  type SampleOptions,
  type SampleProblem,
  type Sheet,
  type Steps,
} from './sheet.ts';

export interface SampleForms {
  /** The rows that were read, each checked and converted as the engine would. */
  forms: FormValues[];
  /** For each form, the user id in its `applicant` column. */
  applicants: (string | undefined)[];
  /** For each form, its row in the file. */
  rows: number[];
  /** In the order of the file. A row with a problem is not among `forms`. */
  problems: SampleProblem[];
  /** The headings that match no field. */
  ignoredColumns: string[];
}

const APPLICANT: Field = { key: 'applicant', label: '', type: 'user' };
const JSON_OPENING = /^\s*(?:\{|\[\s*(?:[{[\]]|$))/;

function rowReader(fields: readonly Field[], { headings }: Sheet, conventions: Convention[]) {
  const columns = [...fields, APPLICANT].map((field, place) => ({
    field,
    heading: headings[place] ?? fieldLabel(field),
    read: CELL_READERS[field.type](field, conventions[place]),
  }));
  const headingOf = new Map(columns.map(({ field, heading }) => [field.key, heading]));

  return ({ row, cells }: Sheet['records'][number], result: SampleForms) => {
    const values: FormValues = {};
    const reported: unknown[] = [];
    let applicant: string | undefined;
    for (const [place, { field, heading, read }] of columns.entries()) {
      const cell = cells[place];
      if (isBlank(cell)) continue;
      const isText =
        typeof cell === 'string' || (typeof cell === 'number' && field.type === 'boolean');
      let value = isText ? read(String(cell).trim()) : cell;
      if (field === APPLICANT && typeof value !== 'string' && typeof value !== 'number') {
        value = new Unreadable(say('samples.applicant'));
      }
      if (value instanceof Unreadable) {
        const { cause, ambiguity } = value;
        result.problems.push({
          ...problemAt(row, cause, heading),
          ...(ambiguity && { ambiguity }),
        });
        reported.push(field.key);
      } else if (field === APPLICANT) applicant = String(value);
      else values[field.key] = value;
    }
    const checked = checkForm(fields, values);
    if (!checked.ok) {
      for (const { path, ...cause } of checked.error.problems) {
        if (reported.includes(path[0])) continue;
        result.problems.push(problemAt(row, cause, headingOf.get(String(path[0]))));
      }
    } else if (reported.length === 0) {
      result.forms.push(checked.form);
      result.applicants.push(applicant);
      result.rows.push(row);
    }
  };
}

/** `readSampleForms` in steps of a few milliseconds, between which a page can paint or give up. */
export function* readSampleFormsInSteps(
  flow: Pick<Flow, 'form'>,
  text: string,
  options: SampleOptions = {},
): Steps<Result<SampleForms>> {
  const refused = checkFileSize(text);
  if (refused) return refused;
  const fields = flow.form ?? [];
  const body = withoutFence(text);
  const sheet = yield* (JSON_OPENING.test(body) ? readRecords : readTable)(fields, body);
  if (!sheet.ok) return sheet;
  const { records, problems, ignoredColumns, headings } = sheet;
  if (records.length + problems.length === 0) return failure('empty', say('samples.no-rows'));

  const absent = fields.filter((_field, place) => headings[place] === undefined);
  const needed = absent.filter(({ required }) => required).map(fieldLabel);
  if (needed.length > 0 && records.length > 0) {
    return failure('missing-column', say('samples.missing-column', { fields: needed }));
  }
  // Beside a field that has no column, a column that has no field may be that one, misspelled.
  for (const column of absent.length > 0 ? ignoredColumns : []) {
    const params = { column, fields: absent.map(fieldLabel) };
    problems.push({ ...say('samples.unknown-column', params), column });
  }

  const result: SampleForms = { forms: [], applicants: [], rows: [], problems, ignoredColumns };
  const readRow = rowReader(fields, sheet, yield* findConventions(fields, sheet, options));
  for (const [index, record] of records.entries()) {
    if (index % ROWS_PER_STEP === 0) yield 0.5 + (0.5 * index) / records.length;
    readRow(record, result);
  }
  problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return { ok: true, ...result };
}

/**
 * Reads past requests from CSV, cells pasted from a spreadsheet, or JSON. Columns match the form's
 * fields by key or label. A cell that could mean two things is a problem, never a guess; `options`
 * settles those. Only a file that cannot be read at all is refused.
 */
export function readSampleForms(
  flow: Pick<Flow, 'form'>,
  text: string,
  options?: SampleOptions,
): Result<SampleForms> {
  const steps = readSampleFormsInSteps(flow, text, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
