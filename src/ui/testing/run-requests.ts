import { say } from '../../convert/samples/messages.ts';
import {
  readSampleFormsInSteps,
  type SampleForms,
} from '../../convert/samples/read-sample-forms.ts';
import type { SampleOptions, SampleProblem } from '../../convert/samples/sheet.ts';
import { runSampleForms } from '../../core/analysis/entry-points.ts';
import type { SampleRun, SampleRunOptions } from '../../core/analysis/types.ts';
import type { Result } from '../../core/messages/result.ts';
import type { Flow } from '../../core/model/flow.ts';
import { readSource } from '../transfer/read-source.ts';
import type { Effort } from './job.ts';
import { pacer } from './pace.ts';

/** Why a row failed. With `index`, it was read, and is at that place among the forms. */
export type RowFailure = SampleProblem & { index?: number };

export interface RequestsReport {
  read: SampleForms;
  run: SampleRun;
  /** Rows that could not be read and rows that failed in the flow, in the order of the file. */
  failures: RowFailure[];
  /** A row with several faults counts once. */
  failedCount: number;
  /** What concerns a whole column. */
  remarks: SampleProblem[];
  ambiguities: Set<keyof SampleOptions | undefined>;
}

const READING_SHARE = 0.4;

/** Reads past requests and sends each through the flow, without holding up the page. */
export async function runRequests(
  flow: Flow,
  source: File | string,
  reading: SampleOptions | undefined,
  options: SampleRunOptions & Effort,
): Promise<Result<RequestsReport>> {
  const { signal, onProgress } = options;
  const opened = await readSource(source);
  if (!opened.ok) return opened;
  const pause = pacer(signal);
  const steps = readSampleFormsInSteps(flow, opened.text, reading);
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    onProgress(step.value * READING_SHARE);
    await pause();
  }
  const read = step.value;
  if (!read.ok) return read;

  const rows = read.forms.map((form, index) => ({ form, applicant: read.applicants[index] }));
  const run = await runSampleForms(flow, rows, {
    ...options,
    onProgress: (share) => onProgress(READING_SHARE + share * (1 - READING_SHARE)),
  });
  if (!run.ok) return run;

  const failures: RowFailure[] = read.problems.filter(({ row }) => row !== undefined);
  for (const cause of run.failures) {
    const row = read.rows[cause.index]!;
    failures.push({
      ...say('samples.at-row', { row: String(row), cause }),
      row,
      index: cause.index,
    });
    if (failures.length % 1000 === 0) await pause();
  }
  return {
    ok: true,
    read,
    run,
    failures: failures.toSorted((a, b) => a.row! - b.row!),
    failedCount: new Set(failures.map(({ row }) => row)).size,
    remarks: read.problems.filter(({ row }) => row === undefined),
    ambiguities: new Set(read.problems.map(({ ambiguity }) => ambiguity)),
  };
}
