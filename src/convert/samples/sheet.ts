import { LIMITS } from '../../core/messages/limits.ts';
import type { Message } from '../../core/messages/message.ts';
import { failure, type Failure } from '../../core/messages/result.ts';
import { say } from './messages.ts';

/** How to read what a file leaves open, such as `1,234` or `01/02/2027`. */
export interface SampleOptions {
  decimalMark?: '.' | ',';
  dateOrder?: 'day-first' | 'month-first';
}

/** Why a row was left out or, without `row`, why a column was. */
export interface SampleProblem extends Message {
  /** As a spreadsheet numbers its rows, or the place in a JSON list, from 1. */
  row?: number;
  /** The heading as the file spells it. */
  column?: string;
  /** The option that would settle it. */
  ambiguity?: keyof SampleOptions;
}

/** A file's requests, with their cells in the order of the form's fields and the applicant last. */
export interface Sheet {
  headings: (string | undefined)[];
  ignoredColumns: string[];
  records: { row: number; cells: unknown[] }[];
  problems: SampleProblem[];
  /** Commas part the values, as they do only where the decimal mark is a point. */
  impliesPoint: boolean;
}

/** Long work that reports the share done so far, from 0 to 1, each time it can be paused. */
export type Steps<Value> = Generator<number, Value, void>;

export const ROWS_PER_STEP = 1000;

export function problemAt(row: number, cause: Message, column?: string): SampleProblem {
  // A row number is a name, which takes no thousands separator.
  const params = { row: String(row), cause };
  return column === undefined
    ? { ...say('samples.at-row', params), row }
    : { ...say('samples.at', { ...params, column }), row, column };
}

export function tooManyRows(): Failure {
  return failure('too-large', say('samples.too-many', { limit: LIMITS.sampleRows }));
}
