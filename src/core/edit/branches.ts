import { DEFAULT_CONDITION, isDefaultEdge, type Flow } from '../model/flow.ts';
import { buildGraph, hasBranches, isMerge, type Vertex } from '../model/graph.ts';
import { NODE_ROLES } from '../model/node.ts';
import { Draft } from './draft.ts';
import type { Edited } from './edited.ts';
import { spliceIn } from './insert.ts';
import { keepIfSame, mapShared, moved, patched } from './sharing.ts';
import { structureOf, type Structure } from './structure.ts';

/** Whether the node starts branches, or is a gateway that is still waiting for its second one. */
export function opensBlock(vertex: Vertex): boolean {
  const role = NODE_ROLES[vertex.node.type];
  return role === 'fork' || (role === 'choice' && !isMerge(vertex));
}

/**
 * The node at which one more branch of `split` ends. Where only one branch goes on so far, the merge
 * or join is added to it.
 */
export function closerFor(draft: Draft, structure: Structure, split: Vertex): string | undefined {
  const meeting = structure.meetingOf(split);
  const [only, second] = structure.onwardOf(split);
  if (!meeting || !only || second) return meeting?.node.id;
  const edge = draft.edge(only.edge.id);
  if (!edge) return undefined;
  const isChoice = split.node.type === 'EXCLUSIVE_GATEWAY';
  const type = isChoice ? 'EXCLUSIVE_GATEWAY' : 'PARALLEL_GATEWAY_JOIN';
  const next = draft.node(edge.to)?.type;
  const gathers = isChoice ? draft.outgoing(edge.to).length < 2 : meeting.incoming.length < 2;
  if (next === type && gathers) return edge.to;
  const closer = draft.addNode({ type });
  spliceIn(draft, edge, { entry: closer, exit: { from: closer } });
  return closer;
}

/** The lone way out of a gateway that is about to get a second becomes its "Otherwise". */
export function defaultLoneBranch(draft: Draft, gatewayId: string): void {
  const [only, second] = draft.outgoing(gatewayId);
  if (draft.node(gatewayId)?.type === 'PARALLEL_GATEWAY_FORK' || !only || second) return;
  if (!only.condition?.trim()) draft.patchEdge(only.id, { condition: DEFAULT_CONDITION });
}

/** Adds an empty branch to a split or fork, before the default, ending where the others meet. */
export function addBranch(flow: Flow, gatewayId: string): Edited {
  const structure = structureOf(flow);
  const split = structure.graph.byId.get(gatewayId);
  if (!split || !opensBlock(split)) return { flow };
  const draft = new Draft(flow);
  const to = closerFor(draft, structure, split);
  if (to === undefined) return { flow };
  defaultLoneBranch(draft, gatewayId);
  const edgeId = draft.addBranchEdge({ from: gatewayId, to });
  return { flow: draft.finish(), edgeIds: [edgeId] };
}

/** Moves an edge to `index` among the edges out of its source: the order in which they are tried. */
export function moveBranch(flow: Flow, edgeId: string, index: number): Edited {
  const edge = flow.edges.find(({ id }) => id === edgeId);
  if (!edge) return { flow };
  const siblings = flow.edges.filter(({ from }) => from === edge.from);
  const queue = moved(siblings, siblings.indexOf(edge), index).values();
  const edges = keepIfSame(
    flow.edges,
    flow.edges.map((other) => (other.from === edge.from ? queue.next().value! : other)),
  );
  return { flow: patched(flow, { edges }) };
}

/** Makes an edge its gateway's "Otherwise", and its last. The former one now needs a condition. */
export function setDefaultBranch(flow: Flow, edgeId: string): Edited {
  const { links } = buildGraph(flow);
  const chosen = links.find(({ edge }) => edge.id === edgeId);
  if (!chosen || !hasBranches(chosen.source)) return { flow };
  const edges = mapShared(flow.edges, (edge) => {
    if (edge === chosen.edge) return patched(edge, { condition: DEFAULT_CONDITION });
    const isFormer = edge.from === chosen.edge.from && isDefaultEdge(edge);
    return isFormer ? patched(edge, { condition: undefined }) : edge;
  });
  return moveBranch(patched(flow, { edges }), edgeId, Infinity);
}
