import { reachFrom, type Vertex } from '../../model/graph.ts';
import type { Inspection } from '../inspection.ts';
import { flood, predecessors, successors } from '../traversal.ts';

/** `unreachable` and `no-exit`, with one leading issue for each island and each trap. */
export function checkReachability(inspection: Inspection): void {
  const { graph, reached, finishing, dominators, report } = inspection;
  const stranded = graph.vertices.filter((vertex) => !reached.has(vertex));
  const trapped = graph.vertices.filter((vertex) => !finishing.has(vertex));
  if (!stranded.length && !trapped.length) return;
  const deadEnds = trapped.filter((vertex) => !vertex.outgoing.length);
  const isEnd = ({ node }: Vertex) => node.type === 'END';
  const ends = graph.vertices.filter(isEnd);

  // A missing edge leaves a dead end before the gap and an island with END behind it: one cause.
  const isCut = deadEnds.some((vertex) => reached.has(vertex));
  const seen = new Set(reached);
  const heads = stranded.filter((vertex) => !vertex.incoming.length);
  for (const head of [...heads, ...stranded]) {
    const island = flood(head, seen, (vertex) => [...successors(vertex), ...predecessors(vertex)]);
    const explained =
      !graph.start || (isCut && island.some(isEnd)) || (ends.length > 1 && island.every(isEnd));
    for (const at of island) report('unreachable', { at, consequence: explained || at !== head });
  }

  const explained = reachFrom(deadEnds, 'backward');
  const leaders = new Set(
    dominators.order
      .toReversed()
      .filter((vertex) => !finishing.has(vertex) && flood(vertex, explained, predecessors).length),
  );
  for (const at of trapped)
    report('no-exit', { at, consequence: !ends.length || !leaders.has(at) });
}
