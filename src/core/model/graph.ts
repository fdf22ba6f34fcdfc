import type { Flow, FlowEdge } from './flow.ts';
import type { FlowNode } from './node.ts';

/** A node with its connections, each list in the order of the flow's `edges`. */
export interface Vertex {
  /** The place in `Graph.vertices`, for algorithms that keep their state in arrays. */
  readonly index: number;
  readonly node: FlowNode;
  readonly incoming: Link[];
  readonly outgoing: Link[];
}

/** An edge with both of its ends resolved. */
export interface Link {
  /** The place in `Graph.links`. */
  readonly index: number;
  readonly edge: FlowEdge;
  readonly source: Vertex;
  readonly target: Vertex;
}

export interface Graph {
  readonly vertices: readonly Vertex[];
  readonly links: readonly Link[];
  /** By node id. */
  readonly byId: ReadonlyMap<string, Vertex>;
  /** The first START. */
  readonly start: Vertex | undefined;
}

/** Indexes any draft. A node with a repeated id and an edge with a missing end are left out. */
export function buildGraph({ nodes, edges }: Pick<Flow, 'nodes' | 'edges'>): Graph {
  const vertices: Vertex[] = [];
  const links: Link[] = [];
  const byId = new Map<string, Vertex>();
  let start: Vertex | undefined;
  for (const node of nodes) {
    if (byId.has(node.id)) continue;
    const vertex = { index: vertices.length, node, incoming: [], outgoing: [] };
    vertices.push(vertex);
    byId.set(node.id, vertex);
    if (node.type === 'START') start ??= vertex;
  }
  for (const edge of edges) {
    const source = byId.get(edge.from);
    const target = byId.get(edge.to);
    if (!source || !target) continue;
    const link = { index: links.length, edge, source, target };
    links.push(link);
    source.outgoing.push(link);
    target.incoming.push(link);
  }
  return { vertices, links, byId, start };
}

/** A merge is an exclusive gateway that gathers branches and makes no choice. */
export function isMerge({ node, incoming, outgoing }: Vertex): boolean {
  return node.type === 'EXCLUSIVE_GATEWAY' && incoming.length > 1 && outgoing.length < 2;
}

/** Whether conditions decide which of the edges out of this node are taken. */
export function hasBranches({ node, outgoing }: Vertex): boolean {
  return (
    node.type === 'INCLUSIVE_GATEWAY_FORK' ||
    (node.type === 'EXCLUSIVE_GATEWAY' && outgoing.length > 1)
  );
}

/** Every vertex that can be reached from `origins`, themselves included, nearest first. */
export function reachFrom(
  origins: Iterable<Vertex>,
  direction: 'forward' | 'backward' = 'forward',
  mayCross?: (link: Link) => boolean,
): Set<Vertex> {
  const reached = new Set(origins);
  const forward = direction === 'forward';
  for (const vertex of reached) {
    for (const link of forward ? vertex.outgoing : vertex.incoming) {
      if (!mayCross || mayCross(link)) reached.add(forward ? link.target : link.source);
    }
  }
  return reached;
}
