import type { Vertex } from '../../model/graph.ts';
import type { NodeType } from '../../model/node.ts';
import type { Inspection } from '../inspection.ts';
import { edgeIdsOf, predecessors, strongComponents, successors } from '../traversal.ts';

const WAITING: NodeType[] = ['TASK', 'SUBPROCESS', 'ACTION', 'WAIT'];
const waits = ({ node }: Vertex) => WAITING.includes(node.type);

/** `endless-loop`: one warning for each group of nodes that can keep one another going at once. */
export function checkEndlessLoops({ graph, inclusivePairs, callees, report }: Inspection): void {
  const lenient = new Set(Array.from(inclusivePairs.values(), (pair) => pair.join));
  // A node comes to rest when all that feeds it does; a parallel join, when any of it does.
  const feeds = graph.vertices.map((vertex) => {
    if (waits(vertex) && (callees.get(vertex)?.graph.vertices.some(waits) ?? true)) return 0;
    const waitsForAll = vertex.node.type === 'PARALLEL_GATEWAY_JOIN' && !lenient.has(vertex);
    return Math.min(vertex.incoming.length, waitsForAll ? 1 : Infinity);
  });
  const isRestless = ({ index }: Vertex) => feeds[index]! > 0;
  const resting = graph.vertices.filter((vertex) => !isRestless(vertex));
  for (const vertex of resting) {
    for (const { target } of vertex.outgoing)
      if (--feeds[target.index]! === 0) resting.push(target);
  }

  const restless = graph.vertices.filter(isRestless);
  for (const group of strongComponents(restless, successors, predecessors)) {
    const members = new Set(group);
    const links = group.flatMap(({ outgoing }) =>
      outgoing.filter((link) => members.has(link.target)),
    );
    const at = group.find(({ outgoing }) => outgoing.length > 1) ?? group[0];
    if (links.length) report('endless-loop', { at, edgeIds: edgeIdsOf(links) });
  }
}
