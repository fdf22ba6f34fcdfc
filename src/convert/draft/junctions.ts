import type { FlowEdge } from '../../core/model/flow.ts';
import { buildGraph, type Link, type Vertex } from '../../core/model/graph.ts';
import { NODE_ROLES, type FlowNode } from '../../core/model/node.ts';
import { entrances, findDominators } from '../../core/validation/dominators.ts';
import { say } from '../messages.ts';
import { titleOf, type Draft } from './draft.ts';

/** Edges of which a request takes one at most. */
type Alternatives = FlowEdge[];

function pooled(groups: Alternatives[]): Alternatives {
  const largest = groups.reduce((a, b) => (b.length > a.length ? b : a));
  for (const group of groups) if (group !== largest) for (const edge of group) largest.push(edge);
  return largest;
}

/**
 * Spells out what a source leaves implicit where paths meet. Going up from the node, paths that
 * parted at a fork for which `waitsFor` holds get a join, and all others a merge. Returns the new
 * junctions with the node that each stands before.
 */
export function insertJunctions(
  draft: Draft,
  waitsFor: (fork: FlowNode, target: FlowNode) => boolean,
): Map<string, string> {
  const graph = buildGraph(draft);
  const dominators = findDominators(graph.start);
  const ranks = new Map(dominators.order.map((vertex, rank) => [vertex, rank]));
  const hasForks = draft.nodes.some(({ type }) => NODE_ROLES[type] === 'fork');
  const waiting = new Set<FlowNode>();
  const inserted = new Map<string, string>();

  function gather(edges: FlowEdge[], target: FlowNode, kind: 'merge' | 'join'): FlowEdge {
    if (edges.length === 1) return edges[0]!;
    const type = kind === 'join' ? 'PARALLEL_GATEWAY_JOIN' : 'EXCLUSIVE_GATEWAY';
    const { id } = draft.add({ id: draft.freshId(`${target.id}_${kind}`), type });
    if (kind === 'join' && !waiting.has(target)) {
      waiting.add(target);
      draft.inform(say('convert.joined', { step: titleOf(target) }), target.id);
    }
    inserted.set(id, target.id);
    for (const edge of edges) edge.to = id;
    return draft.connect(id, target.id);
  }

  function joinBranches(target: Vertex, links: Link[]): Alternatives {
    const top = dominators.parent(target);
    const arrivals = new Map<Vertex, Alternatives[]>([[top, []]]);
    for (const { source, edge } of links) {
      for (let at = source; !arrivals.has(at); at = dominators.parent(at)) arrivals.set(at, []);
      arrivals.get(source)!.push([edge]);
    }
    let alternatives: Alternatives = [];
    for (const vertex of [...arrivals.keys()].sort((a, b) => ranks.get(b)! - ranks.get(a)!)) {
      const groups = arrivals.get(vertex)!;
      if (groups.length > 1 && waitsFor(vertex.node, target.node)) {
        const branches = groups.map((group) => gather(group, target.node, 'merge'));
        alternatives = [gather(branches, target.node, 'join')];
      } else alternatives = pooled(groups);
      if (vertex !== top) arrivals.get(dominators.parent(vertex))!.push(alternatives);
    }
    return alternatives;
  }

  for (const vertex of dominators.order) {
    const role = NODE_ROLES[vertex.node.type];
    const links = entrances(vertex, dominators);
    if (links.length < 2 || role === 'join') continue;
    const edges = hasForks ? joinBranches(vertex, links) : links.map(({ edge }) => edge);
    if (role === 'step') gather(edges, vertex.node, 'merge');
  }
  return inserted;
}
