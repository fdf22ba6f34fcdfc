import type { Link, Vertex } from '../../model/graph.ts';
import type { Inspection } from '../inspection.ts';
import { routeDetails } from '../route-details.ts';
import { flood } from '../traversal.ts';

/** `no-approval`: a route to END on which no branch asks anyone. */
export function checkNoApproval({ graph, callees, report }: Inspection): void {
  const asks = (vertex: Vertex) =>
    vertex.node.type === 'TASK' ||
    (vertex.node.type === 'SUBPROCESS' &&
      !callees.get(vertex)?.issues.some(({ rule }) => rule === 'no-approval'));

  // Working back from END: the edges by which each node gets there unasked. A fork needs them all.
  const end = graph.vertices.find(({ node }) => node.type === 'END');
  if (!end || !graph.start) return;
  const ways = new Map<Vertex, Link[]>();
  const silent = new Set([end]);
  for (const vertex of silent) {
    for (const link of vertex.incoming) {
      const { source } = link;
      if (silent.has(source) || asks(source)) continue;
      const links = ways.get(source) ?? [];
      ways.set(source, links);
      const needed = source.node.type === 'PARALLEL_GATEWAY_FORK' ? source.outgoing.length : 1;
      if (links.push(link) === needed) silent.add(source);
    }
  }
  if (!silent.has(graph.start)) return;

  const onward = (vertex: Vertex) => ways.get(vertex) ?? [];
  const route = flood(graph.start, new Set(), (vertex) =>
    onward(vertex).map((link) => link.target),
  );
  report('no-approval', { at: end, ...routeDetails(route.flatMap(onward)) });
}
