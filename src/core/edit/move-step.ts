import type { Flow } from '../model/flow.ts';
import type { Vertex } from '../model/graph.ts';
import { NODE_ROLES } from '../model/node.ts';
import { Draft } from './draft.ts';
import type { Edited } from './edited.ts';
import { spliceIn } from './insert.ts';

/** Whether a step can be put on the edge. It must be loose, or have one way in and one way out. */
export function canMoveStep({ node, incoming, outgoing }: Vertex, edgeId: string): boolean {
  const [[entry, second], [exit]] = [incoming, outgoing];
  if (NODE_ROLES[node.type] !== 'step' || incoming.length !== outgoing.length) return false;
  if (!entry || !exit) return true;
  const isOwnEdge = entry.edge.id === edgeId || exit.edge.id === edgeId;
  return !second && !isOwnEdge && entry.source !== exit.target;
}

/**
 * Takes a step out of its place, which closes, and puts it on an edge. Every condition stays on the
 * branch that had it. The step loses its position, so that it is placed as a new one would be.
 */
export function moveStep(flow: Flow, step: Vertex, edgeId: string): Edited {
  const draft = new Draft(flow);
  const edge = draft.edge(edgeId);
  if (!edge || !canMoveStep(step, edgeId)) return { flow };
  const { id } = step.node;
  const [[entry], [exit]] = [draft.incoming(id), draft.outgoing(id)];
  if (entry && exit) draft.patchEdge(entry.id, { to: exit.to });
  spliceIn(draft, edge, { entry: id, exit: exit ? { from: id, edgeId: exit.id } : { from: id } });
  draft.dropPosition(id);
  return { flow: draft.finish(), nodeIds: [id] };
}
