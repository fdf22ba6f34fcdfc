import type { FlowChange } from '../../core/analysis/types.ts';
import type { Flow } from '../../core/model/flow.ts';
import { buildGraph, isMerge } from '../../core/model/graph.ts';

export const nodeIdsOf = (changes: readonly FlowChange[], kinds: readonly FlowChange['change'][]) =>
  new Set(
    changes.flatMap(({ subject, change, id }) =>
      subject === 'node' && kinds.includes(change) ? id : [],
    ),
  );

/** The changes worth a line. A step's own connections and a block's junction come and go with it. */
export function notableChanges(
  before: Flow,
  after: Flow,
  changes: readonly FlowChange[],
): FlowChange[] {
  const passing = nodeIdsOf(changes, ['added', 'removed']);
  const junctions = new Set(
    [before, after]
      .flatMap((flow) => buildGraph(flow).vertices)
      .filter((vertex) => isMerge(vertex) || vertex.node.type === 'PARALLEL_GATEWAY_JOIN')
      .map(({ node }) => node.id),
  );
  const rewired = new Set(
    [...before.edges, ...after.edges].flatMap(({ from, to }) => (passing.has(to) ? from : [])),
  );
  const hasSteps = [...passing].some((id) => !junctions.has(id));
  return changes.flatMap((change): FlowChange[] => {
    if (change.subject === 'node')
      return hasSteps && passing.has(change.id) && junctions.has(change.id) ? [] : [change];
    if (change.subject !== 'edge') return [change];
    const edges = [change.before, change.after];
    if (change.change !== 'changed') {
      const edge = (change.before ?? change.after)!;
      const isPlain = !edge.condition && !edge.name;
      return isPlain && (passing.has(edge.from) || rewired.has(edge.from)) ? [] : [change];
    }
    const settings = change.settings.filter(
      ({ key }) =>
        (key !== 'from' && key !== 'to') || !edges.some((edge) => passing.has(edge![key])),
    );
    return settings.length > 0 ? [{ ...change, settings }] : [];
  });
}
