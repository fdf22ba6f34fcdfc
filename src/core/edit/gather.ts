import type { Vertex } from '../model/graph.ts';
import { NODE_ROLES } from '../model/node.ts';
import type { Draft } from './draft.ts';
import type { Structure } from './structure.ts';

type Gatherer = 'PARALLEL_GATEWAY_JOIN' | 'EXCLUSIVE_GATEWAY';

/** Where the ways to `sources` part. */
export function partingOf(structure: Structure, sources: Vertex[]): Vertex | undefined {
  return sources.reduce<Vertex | undefined>(
    (common, source) => common && structure.commonDominator(common, source),
    sources[0],
  );
}

/** Branches that parted at a fork all arrive, so they need a join. Any others need a merge. */
export function gathererOf(structure: Structure, sources: Vertex[]): Gatherer {
  const parting = partingOf(structure, sources);
  const isParallel = parting && NODE_ROLES[parting.node.type] === 'fork';
  return isParallel ? 'PARALLEL_GATEWAY_JOIN' : 'EXCLUSIVE_GATEWAY';
}

/** Leads edges that all go into one node through a new merge or join, and returns its id. */
export function gather(draft: Draft, edgeIds: string[], type: Gatherer): string {
  const id = draft.addNode({ type });
  draft.addEdge({ from: id, to: draft.edge(edgeIds[0]!)!.to });
  for (const edgeId of edgeIds) draft.patchEdge(edgeId, { to: id });
  return id;
}

/** Adds the shorter list to the longer, which keeps a long ladder of splits near linear. */
function pooled(a: string[], b: string[]): string[] {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  for (const item of shorter) longer.push(item);
  return longer;
}

/**
 * Brings edges that all go into one node down to a single edge, whose id it returns. Each fork among
 * them gets its join, innermost first, and splits in a row share one merge.
 */
export function gatherAll(
  draft: Draft,
  structure: Structure,
  entries: { edgeId: string; source: Vertex }[],
): string {
  const single = (edgeIds: string[], type: Gatherer = 'EXCLUSIVE_GATEWAY') =>
    edgeIds[1] ? draft.outgoing(gather(draft, edgeIds, type))[0]!.id : edgeIds[0]!;
  // For each vertex, one list for each way out of it: the edges of which a request takes only one.
  const ways = new Map<Vertex | undefined, string[][]>();
  const add = (vertex: Vertex | undefined, edgeIds: string[]) =>
    ways.get(vertex)?.push(edgeIds) ?? ways.set(vertex, [edgeIds]);
  for (const { edgeId, source } of entries) add(source, [edgeId]);
  for (const vertex of structure.order.toReversed()) {
    const own = ways.get(vertex);
    if (!own) continue;
    const joins = own.length > 1 && NODE_ROLES[vertex.node.type] === 'fork';
    const arrivals = joins ? own.map((edgeIds) => single(edgeIds)) : own.reduce(pooled);
    add(
      structure.dominatorOf(vertex),
      joins ? [single(arrivals, 'PARALLEL_GATEWAY_JOIN')] : arrivals,
    );
  }
  return single(ways.get(undefined)!.flat());
}
