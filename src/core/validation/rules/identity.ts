import type { Inspection } from '../inspection.ts';

/** `duplicate-id`, `dangling-edge`, `one-start`, `one-end`, `flow-code` and `unsettled`. */
export function checkIdentity({ flow, graph, report }: Inspection): void {
  for (const [list, place] of [
    [flow.nodes, 'nodeId'],
    [flow.edges, 'edgeId'],
  ] as const) {
    const seen = new Set<string>();
    for (const { id, unsettled } of list) {
      if (seen.has(id)) report('duplicate-id', { [place]: id, params: { id } });
      seen.add(id);
      unsettled?.forEach((said, index) =>
        report('unsettled', { [place]: id, said, setting: ['unsettled', index] }),
      );
    }
  }

  if (graph.links.length < flow.edges.length) {
    for (const edge of flow.edges) {
      const end = graph.byId.has(edge.from) ? 'to' : 'from';
      if (graph.byId.has(edge[end])) continue;
      report('dangling-edge', { edgeId: edge.id, setting: [end], params: { id: edge[end] } });
    }
  }

  for (const [type, rule] of [
    ['START', 'one-start'],
    ['END', 'one-end'],
  ] as const) {
    // The one that is connected is the one to keep.
    const [first, ...others] = graph.vertices
      .filter(({ node }) => node.type === type)
      .sort(
        (a, b) => b.incoming.length + b.outgoing.length - a.incoming.length - a.outgoing.length,
      );
    if (!first) report(rule);
    for (const at of others) report(`${rule}.extra`, { at });
  }

  if (!flow.code.trim()) report('flow-code', { setting: ['code'] });
}
