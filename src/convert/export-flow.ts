import type { Flow } from '../core/model/flow.ts';
import { exportGowind } from './gowind/export-gowind.ts';
import type { Exported } from './refuse-export.ts';

export type ExportFormat = 'gowind' | 'bpmn';

/**
 * Writes a flow for a GoWind OA server or as BPMN 2.0 for Camunda 8. A flow with errors, or one that
 * GoWind would run differently, is refused with the `issues` and their `nodeIds`.
 */
export async function exportFlow(flow: Flow, format: ExportFormat): Promise<Exported> {
  if (format === 'gowind') return exportGowind(flow);
  if (format === 'bpmn') return (await import('./camunda/export-bpmn.ts')).exportBpmn(flow);
  throw new TypeError(`exportFlow writes 'gowind' or 'bpmn', not ${JSON.stringify(format)}.`);
}
