import type { Link, Vertex } from '../model/graph.ts';
import { depthFirst, predecessors, successors } from './traversal.ts';

/** Which nodes cannot be reached from a root without passing which others. */
export interface Dominators {
  /** What the root reaches, each node before its successors except along a loop back. */
  order: Vertex[];
  reaches(vertex: Vertex): boolean;
  /** The last node that every way to `vertex` passes first. The root is its own. */
  parent(vertex: Vertex): Vertex;
  /** Whether every way to `vertex` passes `gate`, which is so when there is no way at all. */
  dominates(gate: Vertex, vertex: Vertex): boolean;
}

/** The Semi-NCA algorithm, which stays near linear on long chains with many early exits. */
export function findDominators(root: Vertex | undefined, backward = false): Dominators {
  const [next, previous] = backward ? [predecessors, successors] : [successors, predecessors];
  const { numbers, preorder, postorder, parents } = depthFirst(root ? [root] : [], next);
  const count = preorder.length;
  const ancestors = [...parents];
  const semi = preorder.map((_, number) => number);
  const lowest = [...semi];
  const path: number[] = [];
  for (let number = count - 1; number > 0; number--) {
    for (const source of previous(preorder[number]!)) {
      const from = numbers.get(source);
      if (from === undefined) continue;
      for (let at = from; ancestors[at]! > number; at = ancestors[at]!) path.push(at);
      for (let at; (at = path.pop()) !== undefined;) {
        lowest[at] = Math.min(lowest[at]!, lowest[ancestors[at]!]!);
        ancestors[at] = ancestors[ancestors[at]!]!;
      }
      semi[number] = Math.min(semi[number]!, lowest[from]!);
    }
    lowest[number] = semi[number]!;
  }
  parents[0] = 0;
  for (let number = 1; number < count; number++) {
    while (parents[number]! > semi[number]!) parents[number] = parents[parents[number]!]!;
  }

  // Each subtree gets a run of positions, which makes `dominates` two comparisons.
  const sizes = preorder.map(() => 1);
  const positions = preorder.map(() => 0);
  for (let number = count - 1; number > 0; number--) {
    positions[number] = sizes[parents[number]!]!;
    sizes[parents[number]!]! += sizes[number]!;
  }
  for (let number = 1; number < count; number++) positions[number]! += positions[parents[number]!]!;

  return {
    order: postorder.reverse(),
    reaches: (vertex) => numbers.has(vertex),
    parent: (vertex) => preorder[parents[numbers.get(vertex)!]!]!,
    dominates(gate, vertex) {
      const outer = numbers.get(gate);
      const inner = numbers.get(vertex);
      if (inner === undefined || outer === undefined) return inner === undefined;
      const offset = positions[inner]! - positions[outer]!;
      return offset >= 0 && offset < sizes[outer]!;
    },
  };
}

/** The edges into a node that are not loops back. */
export function entrances(vertex: Vertex, dominators: Dominators): Link[] {
  return vertex.incoming.filter((link) => !dominators.dominates(vertex, link.source));
}
