import type { Link, Vertex } from '../../model/graph.ts';
import { nodeTitle } from '../../model/node-title.ts';
import type { Inspection } from '../inspection.ts';
import { routeDetails } from '../route-details.ts';
import { explore, type Fault, type State } from '../tokens/explore.ts';
import { linksOf, type Trail } from '../tokens/net.ts';
import { reduceNet } from '../tokens/reduce.ts';
import { edgeIdsOf, flood, successors } from '../traversal.ts';

/** The edges that the tokens crossed on their way to a fault. */
function pathTo({ state, arc: faulty }: Fault, collisionEdge?: Link): Link[] {
  const trails: Trail[] = [];
  // The two that collide have got no further than the first edge of their arc.
  let halted = collisionEdge && !faulty.source.startsAll ? 2 : 0;
  for (let at: State | undefined = state; at; at = at.previous) {
    for (const arc of at.added.toReversed()) {
      trails.push(arc === faulty && halted-- > 0 ? collisionEdge! : arc.trail);
    }
  }
  return linksOf(trails.reverse());
}

/** `join-can-hang`, `runs-twice` and `too-complex`. Runs after the rules on connections. */
export function checkBranchTokens(inspection: Inspection): void {
  const { graph, dominators, inclusivePairs, issues, report } = inspection;
  const net = reduceNet(inspection);
  if (!net[0] || net[0].vertex !== graph.start) return;
  const none = { faults: [], complete: true };
  const mayCollide =
    net.some((station) => station.startsAll) &&
    net.some(({ waitsForAll, inputs, outputs }) => !waitsForAll && inputs.size > 1 && outputs.size);
  const collisions = mayCollide ? explore(net, 'collision') : none;
  const deadlocks = net.some((station) => station.waitsForAll)
    ? explore(net, 'deadlock', collisions.faults.length > 0)
    : none;

  const miswired = new Set(
    issues
      .filter(({ side, rule }) => side || rule === 'inclusive-join')
      .map(({ nodeId }) => nodeId),
  );
  const isMiswired = (path: Link[]) =>
    path.some(({ edge }) => miswired.has(edge.from) || miswired.has(edge.to));

  // Two tokens on one edge can meet again on every edge after it.
  const downstream = new Set<Vertex>();
  const upstreamFirst = new Map(collisions.faults.map((fault) => [fault.arc.source.vertex, fault]));
  for (const at of dominators.order) {
    const fault = upstreamFirst.get(at);
    if (!fault || !flood(at, downstream, successors).length) continue;
    const link = linksOf([fault.arc.trail])[0]!;
    const path = pathTo(fault, link);
    // A parallel block inside an inclusive branch needs a join of its own.
    const [fork] = [...inclusivePairs].find(([, { join }]) => join === at) ?? [];
    if (fork)
      report('inclusive-join', { at: fork, ...routeDetails(path), consequence: isMiswired(path) });
    report('runs-twice', {
      at,
      edgeId: link.edge.id,
      params: { other: nodeTitle(link.target) },
      ...routeDetails(path),
      consequence: Boolean(fork) || isMiswired(path),
    });
  }

  for (const fault of deadlocks.faults) {
    const { vertex: at, inputs } = fault.arc.target;
    const path = pathTo(fault);
    const marked = new Set(fault.state.tokens);
    const empty = [...inputs].filter((arc) => !marked.has(arc));
    const missing = linksOf(empty.map((arc) => arc.trail)).filter((link) => link.target === at);
    report('join-can-hang', {
      at,
      params: { other: nodeTitle(missing[0]!.source) },
      missingEdgeIds: edgeIdsOf(missing),
      ...routeDetails(path),
      consequence:
        isMiswired(path) ||
        missing.some(({ source }) => !dominators.reaches(source)) ||
        downstream.has(at),
    });
  }

  if (!collisions.complete || !deadlocks.complete) {
    report('too-complex', { consequence: collisions.faults.length + deadlocks.faults.length > 0 });
  }
}
