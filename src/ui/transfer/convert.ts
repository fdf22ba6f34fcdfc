import type { Imported } from '../../convert/draft/imported.ts';
import type { ExportFormat } from '../../convert/export-flow.ts';
import type { Exported } from '../../convert/refuse-export.ts';
import type { Flow } from '../../core/model/flow.ts';
import { runConversion, type Conversion } from './conversion.ts';

/** Below these, converting takes no longer than starting a worker would. */
const LARGE = { nodes: 100, xml: 300_000, json: 2_000_000 };

function isLarge(job: Conversion): boolean {
  if ('text' in job) return job.text.length > (/^\s*</.test(job.text) ? LARGE.xml : LARGE.json);
  return job.format === 'bpmn' && job.flow.nodes.length > LARGE.nodes;
}

/**
 * The BPMN library reads or writes a whole file in one call that cannot be paused, so large jobs go
 * to a worker. Where the page's policy blocks workers, they still get done, on the page.
 */
export function convert(job: { text: string }, signal?: AbortSignal): Promise<Imported>;
export function convert(job: { flow: Flow; format: ExportFormat }): Promise<Exported>;
export async function convert(job: Conversion, signal?: AbortSignal): Promise<unknown> {
  if (!isLarge(job)) return runConversion(job);
  try {
    return await (await import('./convert-in-worker.ts')).convertInWorker(job, signal);
  } catch {
    signal?.throwIfAborted();
    return runConversion(job);
  }
}
