import { parseFlow } from '../../core/format/parse.ts';
import type { Flow } from '../../core/model/flow.ts';
import { exportBpmn } from './export-bpmn.ts';

/** A file's elements without its namespace declarations, its diagram and its indentation. */
function substanceOf(xml: string): string {
  const before = xml.slice(xml.indexOf('<bpmn:process'), xml.indexOf('<bpmndi:BPMNDiagram'));
  const after = xml.slice(xml.indexOf('</bpmndi:BPMNDiagram>'));
  return (before + after).replace(/>\s+</g, '><').trim();
}

/**
 * The flow that an export carries inside it, but only if exporting that flow gives this process.
 * After any edit in another tool, the process is the truth and the copy is stale.
 */
export async function originalOf(xml: string, stored: string): Promise<Flow | undefined> {
  const parsed = parseFlow(stored);
  if (!parsed.ok) return undefined;
  const again = await exportBpmn(parsed.flow);
  return again.ok && substanceOf(again.text) === substanceOf(xml) ? parsed.flow : undefined;
}
