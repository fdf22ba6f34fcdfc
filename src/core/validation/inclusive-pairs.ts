import type { Graph, Link, Vertex } from '../model/graph.ts';
import { entrances, findDominators, type Dominators } from './dominators.ts';

/** The join at which an inclusive fork closes. */
export interface InclusivePair {
  join: Vertex;
  /** For each edge out of the fork, in order, the edge into the join on which its branch closes. */
  closing: Link[];
}

/**
 * Pairs each inclusive fork with its join. A fork is left out, and breaks `inclusive-join`, unless
 * each branch is entered only from the fork and left, other than for a REJECT, by one edge, and
 * those edges are exactly the edges into one join.
 */
export function pairInclusiveForks(graph: Graph, known?: Dominators): Map<Vertex, InclusivePair> {
  const pairs = new Map<Vertex, InclusivePair>();
  const forks = graph.vertices.filter(({ node }) => node.type === 'INCLUSIVE_GATEWAY_FORK');
  if (!forks.length) return pairs;
  const dominators = known ?? findDominators(graph.start);

  // How many edges leave the part that each node dominates, and the sum of their indexes, which
  // names the edge when there is only one.
  const exits = graph.vertices.map(() => ({ count: 0, sum: 0 }));
  const add = ({ index }: Vertex, count: number, sum: number) => {
    exits[index]!.count += count;
    exits[index]!.sum += sum;
  };
  for (const vertex of dominators.order.toReversed()) {
    for (const { index, target } of vertex.outgoing) {
      if (target.node.type === 'REJECT') continue;
      add(vertex, 1, index);
      if (target.node.type === 'END') continue;
      add(dominators.dominates(target, vertex) ? target : dominators.parent(target), -1, -index);
    }
    const { count, sum } = exits[vertex.index]!;
    if (vertex !== graph.start) add(dominators.parent(vertex), count, sum);
  }

  const entered = new Map<Vertex, Link[]>();
  function closingLink(branch: Link): Link | undefined {
    const { target } = branch;
    if (!entered.has(target)) entered.set(target, entrances(target, dominators));
    const ways = entered.get(target)!;
    if (ways.length > 1 || ways[0] !== branch) return branch;
    const { count, sum } = exits[target.index]!;
    return count === 1 ? graph.links[sum] : undefined;
  }

  for (const fork of forks) {
    const closing = fork.outgoing.map(closingLink);
    const join = closing[0]?.target;
    if (
      join?.node.type === 'PARALLEL_GATEWAY_JOIN' &&
      join.incoming.length === closing.length &&
      closing.every((link): link is Link => link?.target === join)
    ) {
      pairs.set(fork, { join, closing });
    }
  }
  return pairs;
}
