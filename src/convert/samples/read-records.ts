import { readJson } from '../../core/format/read-json.ts';
import { LIMITS } from '../../core/messages/limits.ts';
import type { Result } from '../../core/messages/result.ts';
import type { Field } from '../../core/model/field.ts';
import { isRecord } from '../is-record.ts';
import { columnMatcher, noHeader, vagueColumn, type ColumnMatcher } from './columns.ts';
import { say } from './messages.ts';
import { problemAt, ROWS_PER_STEP, tooManyRows, type Sheet, type Steps } from './sheet.ts';

/** A JSON document, or one object a line. */
function readDocument(text: string): Result<{ value: unknown }> {
  const whole = readJson(text);
  if (whole.ok) return whole;
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const perLine = readJson(`[${lines.filter(Boolean).join(',')}]`);
  return perLine.ok && text.trimStart().startsWith('{') ? perLine : whole;
}

/** The list of requests, which an API often wraps: `{ "data": [...] }`. */
function requestsIn(document: unknown, match: ColumnMatcher): unknown[] {
  if (Array.isArray(document)) return document;
  const entries = Object.entries(document as object);
  const lists = entries.filter(([key, value]) => Array.isArray(value) && match(key).length === 0);
  const wrapped = lists.length === 1 && entries.every(([key]) => match(key).length === 0);
  return wrapped ? (lists[0]![1] as unknown[]) : [document];
}

/** Reads JSON requests: flat objects, or ones that hold their values under `form`. */
export function* readRecords(fields: readonly Field[], text: string): Steps<Result<Sheet>> {
  const json = readDocument(text);
  if (!json.ok) return json;
  const match = columnMatcher(fields);
  const requests = requestsIn(json.value, match);
  if (requests.length > LIMITS.sampleRows) return tooManyRows();

  const sheet: Sheet = {
    headings: [],
    ignoredColumns: [],
    records: [],
    problems: [],
    impliesPoint: true,
  };
  const placeOf = new Map<string, number | undefined>();
  const formIsField = match('form').length > 0;
  for (const [index, request] of requests.entries()) {
    if (index % ROWS_PER_STEP === 0) yield (0.3 * index) / requests.length;
    const row = index + 1;
    if (!isRecord(request)) {
      sheet.problems.push(problemAt(row, say('samples.not-a-request')));
      continue;
    }
    const nested = !formIsField && isRecord(request.form) ? request.form : undefined;
    const values = nested ? { applicant: request.applicant, ...nested } : request;
    const cells: unknown[] = [];
    const keys: string[] = [];
    let repeated;
    for (const [key, value] of Object.entries(values)) {
      if (!placeOf.has(key)) {
        const places = match(key);
        if (places.length > 1) return vagueColumn(key, places, fields);
        if (places.length === 0) sheet.ignoredColumns.push(key);
        placeOf.set(key, places[0]);
      }
      const place = placeOf.get(key);
      if (place === undefined || value === undefined) continue;
      const first = keys[place];
      if (first !== undefined) repeated = say('samples.repeated-column', { first, second: key });
      sheet.headings[place] ??= key;
      keys[place] = key;
      cells[place] = value;
    }
    if (repeated) sheet.problems.push(problemAt(row, repeated));
    else sheet.records.push({ row, cells });
  }
  if (sheet.headings.length === 0 && sheet.ignoredColumns.length > 0) return noHeader(fields);
  return { ok: true, ...sheet };
}
