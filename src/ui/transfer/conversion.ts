import type { Imported } from '../../convert/draft/imported.ts';
import type { ExportFormat } from '../../convert/export-flow.ts';
import type { Exported } from '../../convert/refuse-export.ts';
import type { Flow } from '../../core/model/flow.ts';

/** An import or an export, as data that can be sent to a worker. */
export type Conversion = { text: string } | { flow: Flow; format: ExportFormat };

/** Fetches the converter and runs it on this thread. */
export async function runConversion(job: Conversion): Promise<Imported | Exported> {
  return 'text' in job
    ? (await import('../../convert/import-flow.ts')).importFlow(job.text)
    : (await import('../../convert/export-flow.ts')).exportFlow(job.flow, job.format);
}
