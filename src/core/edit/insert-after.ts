import type { Flow } from '../model/flow.ts';
import { isMerge } from '../model/graph.ts';
import { Draft } from './draft.ts';
import type { Edited } from './edited.ts';
import { gatherAll } from './gather.ts';
import { insertOnEdge, type Insertable } from './insert.ts';
import { insideOf, structureOf } from './structure.ts';

/**
 * Puts a step or block after a node, or after the whole block that the node opens. Branches that end
 * at END, or at a merge that they share with others, are brought together first.
 */
export function insertAfter(flow: Flow, nodeId: string, kind: Insertable): Edited {
  const structure = structureOf(flow);
  const vertex = structure.graph.byId.get(nodeId);
  const meeting = vertex && structure.meetingOf(vertex);
  if (!vertex || !meeting) return { flow };
  const block = new Set([vertex, ...insideOf(structure, vertex)]);
  const entries = meeting.incoming.filter(({ source }) => block.has(source));
  const [first, second] = entries;
  const [exit] = meeting.outgoing;
  const gathers = isMerge(meeting) || meeting.node.type === 'PARALLEL_GATEWAY_JOIN';
  const isOwn = second ? entries.length === meeting.incoming.length : !first;
  if (exit && gathers && isOwn) return insertOnEdge(flow, exit.edge.id, kind);
  if (!first) return { flow };
  const draft = new Draft(flow);
  const edges = entries.map(({ edge, source }) => ({ edgeId: edge.id, source }));
  const edgeId = gatherAll(draft, structure, edges);
  return insertOnEdge(draft.finish(), edgeId, kind);
}
