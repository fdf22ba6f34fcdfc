import { failure, type Failure, type Result } from '../core/messages/result.ts';
import type { Flow } from '../core/model/flow.ts';
import { buildGraph } from '../core/model/graph.ts';
import { nodeTitle } from '../core/model/node-title.ts';
import type { Issue } from '../core/validation/issue.ts';
import { say } from './messages.ts';
import type { Note } from './note.ts';

/** Why an export was refused: every error, and the nodes at which they lie. */
export interface ExportRefusal {
  issues: Issue[];
  nodeIds: string[];
}

/** What `exportFlow` gives: the file's text, and what its new server will do differently. */
export type Exported = Result<{ text: string; notes: Note[] }, ExportRefusal>;

const NAMED_AT_MOST = 20;

/** The refusal that the errors among `found` call for, if there are any. */
export function refuseExport(
  flow: Flow,
  format: string,
  found: readonly Issue[],
): Failure<ExportRefusal> | undefined {
  const issues = found.filter(({ severity }) => severity === 'error');
  const [cause] = issues;
  if (!cause) return undefined;
  const { byId } = buildGraph(flow);
  const sources = new Map(flow.edges.map(({ id, from }) => [id, from]));
  const places = issues.map(({ nodeId, edgeId }) => nodeId ?? sources.get(edgeId ?? '') ?? '');
  const nodeIds = [...new Set(places)].filter((id) => byId.has(id));
  // A caller without a canvas can tell unnamed nodes apart only by their ids.
  const steps = nodeIds.slice(0, NAMED_AT_MOST).map((id) => {
    return say('convert.step', { step: nodeTitle(byId.get(id)!), id });
  });
  const message = say(steps.length > 0 ? 'convert.refused' : 'convert.refused-flow', {
    format,
    steps,
    cause,
  });
  const isTargets = issues.some(({ rule }) => rule === 'target-unsupported');
  return failure(isTargets ? 'target-unsupported' : 'invalid-flow', message, { issues, nodeIds });
}
