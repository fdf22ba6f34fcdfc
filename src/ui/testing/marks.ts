import type { Flow } from '../../core/model/flow.ts';
import type { Mark } from '../canvas/marks.ts';

/** Marks each edge as `markOf` says, and gives `tone` to the nodes at the ends of edges that have it. */
export function markEdges(
  { edges: all }: Pick<Flow, 'edges'>,
  tone: Mark['tone'],
  markOf: (edgeId: string) => Mark | undefined,
) {
  const nodes = new Map<string, Mark>();
  const edges = new Map<string, Mark>();
  for (const { id, from, to } of all) {
    const mark = markOf(id);
    if (mark) edges.set(id, mark);
    if (mark && mark.tone === tone) nodes.set(from, { tone }).set(to, { tone });
  }
  return { nodes, edges, dimOthers: true };
}
