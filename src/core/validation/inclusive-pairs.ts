import type { Graph, Link, Vertex } from '../model/graph.ts';
import { entrances, findDominators, type Dominators } from './dominators.ts';

/** The join at which an inclusive fork closes. Each started branch arrives there once. */
export interface InclusivePair {
  join: Vertex;
}

/** Some edges, as the sums over the indexes of their targets that tell whether all are the same. */
type Exits = [count: number, sum: number, squares: number];

const exitsTo = ({ index }: Vertex): Exits => [1, index, index * index];

function add(total: Exits, part: Exits, sign = 1): void {
  part.forEach((value, place) => (total[place]! += sign * value));
}

/**
 * Pairs each inclusive fork with its join. A fork is left out, and breaks `inclusive-join`, unless
 * each branch is entered only from the fork and left only for the join or a REJECT, and nothing
 * else enters the join.
 */
export function pairInclusiveForks(graph: Graph, known?: Dominators): Map<Vertex, InclusivePair> {
  const pairs = new Map<Vertex, InclusivePair>();
  const forks = graph.vertices.filter(({ node }) => node.type === 'INCLUSIVE_GATEWAY_FORK');
  if (!forks.length) return pairs;
  const dominators = known ?? findDominators(graph.start);

  // The edges that leave the part which each node dominates. An edge into END leaves them all.
  const exits = graph.vertices.map((): Exits => [0, 0, 0]);
  const exitsOf = ({ index }: Vertex) => exits[index]!;
  for (const vertex of dominators.order.toReversed()) {
    for (const { target } of vertex.outgoing) {
      if (target.node.type === 'REJECT') continue;
      add(exitsOf(vertex), exitsTo(target));
      if (target.node.type === 'END') continue;
      const around = dominators.dominates(target, vertex) ? target : dominators.parent(target);
      add(exitsOf(around), exitsTo(target), -1);
    }
    if (vertex !== graph.start) add(exitsOf(dominators.parent(vertex)), exitsOf(vertex));
  }

  const entered = new Map<Vertex, Link[]>();
  function branchExits(branch: Link): Exits {
    const { target } = branch;
    if (!entered.has(target)) entered.set(target, entrances(target, dominators));
    const ways = entered.get(target)!;
    return ways.length === 1 && ways[0] === branch ? exitsOf(target) : exitsTo(target);
  }

  for (const fork of forks) {
    const branches = fork.outgoing.map(branchExits);
    const total: Exits = [0, 0, 0];
    for (const branch of branches) add(total, branch);
    const [count, sum, squares] = total;
    const join = graph.vertices[sum / count];
    if (
      join?.node.type === 'PARALLEL_GATEWAY_JOIN' &&
      squares === sum * join.index &&
      count === join.incoming.length &&
      branches.every(([closing]) => closing > 0)
    ) {
      pairs.set(fork, { join });
    }
  }
  return pairs;
}
