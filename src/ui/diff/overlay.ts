import type { FlowChange } from '../../core/analysis/types.ts';
import type { Flow, FlowEdge } from '../../core/model/flow.ts';
import { buildGraph, isMerge } from '../../core/model/graph.ts';
import type { Mark, Marks } from '../canvas/marks.ts';

const idsOf = (changes: readonly FlowChange[], kinds: readonly FlowChange['change'][]) =>
  new Set(
    changes.flatMap(({ subject, change, id }) =>
      subject === 'node' && kinds.includes(change) ? id : [],
    ),
  );

const touches = (edge: FlowEdge | undefined, nodeIds: ReadonlySet<string>) =>
  !!edge && (nodeIds.has(edge.from) || nodeIds.has(edge.to));

/** The changes worth a line. A step's own connections and a block's junction come and go with it. */
export function notableChanges(
  before: Flow,
  after: Flow,
  changes: readonly FlowChange[],
): FlowChange[] {
  const passing = idsOf(changes, ['added', 'removed']);
  const junctions = new Set(
    [before, after]
      .flatMap((flow) => buildGraph(flow).vertices)
      .filter((vertex) => isMerge(vertex) || vertex.node.type === 'PARALLEL_GATEWAY_JOIN')
      .map(({ node }) => node.id),
  );
  const hasSteps = [...passing].some((id) => !junctions.has(id));
  return changes.flatMap((change): FlowChange[] => {
    if (change.subject === 'node')
      return hasSteps && passing.has(change.id) && junctions.has(change.id) ? [] : [change];
    if (change.subject !== 'edge') return [change];
    const edges = [change.before, change.after];
    if (change.change !== 'changed') {
      const isPlain = edges.every((edge) => !edge?.condition && !edge?.name);
      return isPlain && edges.some((edge) => touches(edge, passing)) ? [] : [change];
    }
    const settings = change.settings.filter(
      ({ key }) =>
        (key !== 'from' && key !== 'to') || !edges.some((edge) => passing.has(edge![key])),
    );
    return settings.length > 0 ? [{ ...change, settings }] : [];
  });
}

/**
 * One drawing of both versions: the new flow, with what was removed put back beside it and marked.
 */
export function overlay(
  before: Flow,
  after: Flow,
  changes: readonly FlowChange[],
  notable: readonly FlowChange[],
): { flow: Flow; marks: Marks } {
  const removed = idsOf(changes, ['removed']);
  const nodes = new Map<string, Mark>();
  const edges = new Map<string, Mark>();
  for (const { subject, change, id } of changes) {
    if (subject === 'node') nodes.set(id, { tone: change });
    if (subject === 'edge' && change === 'added' && removed.size === 0)
      edges.set(id, { tone: change });
  }
  for (const { subject, change, id } of notable)
    if (subject === 'edge') edges.set(id, { tone: change });

  const taken = new Set(after.edges.map(({ id }) => id));
  const ghosts = before.edges
    .filter((edge) => touches(edge, removed) || edges.get(edge.id)?.tone === 'removed')
    .map((edge) => {
      // An edge that was led past a removed step is drawn twice, and each needs an id.
      let { id } = edge;
      while (taken.has(id)) id += ' before';
      taken.add(id);
      edges.set(id, { tone: 'removed' });
      return { ...edge, id };
    });
  const marks = { nodes, edges };
  if (removed.size === 0 && ghosts.length === 0) return { flow: after, marks };

  const keys = new Set(after.form?.map(({ key }) => key));
  const flow = {
    ...after,
    form: [...(after.form ?? []), ...(before.form ?? []).filter(({ key }) => !keys.has(key))],
    nodes: [...after.nodes, ...before.nodes.filter(({ id }) => removed.has(id))],
    edges: [...after.edges, ...ghosts],
    // Hand-made positions leave no room for what was removed.
    layout: { direction: after.layout?.direction },
  };
  return { flow, marks };
}
