import type { Issue } from '../../core/validation/issue.ts';
import type { Selection } from '../canvas/marks.ts';

/** An error on something that was just added is a thing to complete, and is not shown in red. */
export function toneOf({ severity, nodeId = '', edgeId }: Issue, fresh: Selection) {
  const isFresh = edgeId ? fresh.edgeIds.includes(edgeId) : fresh.nodeIds.includes(nodeId);
  return severity === 'error' && isFresh ? 'info' : severity;
}
