import { DEFAULT_CONDITION, isDefaultEdge, type FlowEdge } from '../../core/model/flow.ts';
import { buildGraph, reachFrom, type Vertex } from '../../core/model/graph.ts';
import { NODE_ROLES } from '../../core/model/node.ts';
import { quoted, titleOf } from '../draft/draft.ts';
import { say } from '../messages.ts';
import type { Reading } from './reading.ts';

const isUnconditional = (edge: FlowEdge) => edge.condition === undefined && !edge.unsettled;
const edgesOut = ({ outgoing }: Vertex) => outgoing.map(({ edge }) => edge);

/** Several connections out of a task are a split in BPMN: it takes every one whose condition holds. */
export function spellOutSplits({ draft, passages, beside }: Reading): void {
  for (const vertex of buildGraph(draft).vertices) {
    const { id: from, type } = vertex.node;
    const edges = edgesOut(vertex);
    const isGateway = /choice|fork/.test(NODE_ROLES[type]) && !passages.has(from);
    if (isGateway || edges.length < 2) continue;
    const isEitherOr =
      edges.length === 2 && edges.some(isDefaultEdge) && !edges.some(isUnconditional);
    const { id } = draft.add({
      id: draft.freshId(`${from}_split`),
      type: edges.every(isUnconditional)
        ? 'PARALLEL_GATEWAY_FORK'
        : isEitherOr
          ? 'EXCLUSIVE_GATEWAY'
          : 'INCLUSIVE_GATEWAY_FORK',
    });
    beside.set(id, { id: from, side: 1 });
    for (const edge of edges) edge.from = id;
    draft.connect(from, id);
  }
}

/** A BPMN parallel or inclusive gateway joins, forks or does both, according to its connections. */
function separateJoin({ draft, beside }: Reading, { node, incoming, outgoing }: Vertex): void {
  if (incoming.length < 2) return;
  if (outgoing.length < 2) {
    Object.assign(node, { type: 'PARALLEL_GATEWAY_JOIN' });
    return;
  }
  const { id } = draft.add({ id: draft.freshId(`${node.id}_join`), type: 'PARALLEL_GATEWAY_JOIN' });
  beside.set(id, { id: node.id, side: -1 });
  for (const { edge } of incoming) edge.to = id;
  draft.connect(id, node.id);
}

function settleConditions({ draft }: Reading, vertex: Vertex): void {
  const edges = edgesOut(vertex);
  const open = edges.filter(isUnconditional);
  const { node } = vertex;
  if (node.type === 'PARALLEL_GATEWAY_FORK') {
    for (const edge of edges) {
      if (edge.condition === undefined) continue;
      const params = { step: titleOf(node), value: quoted(edge.condition) };
      draft.inform(say('bpmn.ignored-condition', params), edge.id);
      edge.condition = undefined;
    }
  } else if (edges.length === 1) {
    if (isDefaultEdge(edges[0]!)) edges[0]!.condition = undefined;
  } else if (node.type === 'INCLUSIVE_GATEWAY_FORK') {
    // With no condition at all the drawing is unfinished, which the validator says better.
    if (open.length < edges.length) for (const edge of open) edge.condition = 'true';
  } else if (open.length === 1 && open[0] === edges.at(-1) && !edges.some(isDefaultEdge)) {
    open[0]!.condition = DEFAULT_CONDITION;
  }
}

/** Gives each gateway the kind and the conditions that its connections call for. */
export function settleGateways(reading: Reading): void {
  for (const vertex of buildGraph(reading.draft).vertices) {
    const { node, incoming, outgoing } = vertex;
    const role = NODE_ROLES[node.type];
    settleConditions(reading, vertex);
    if (role === 'fork') separateJoin(reading, vertex);
    const isIdle =
      incoming.length === 1 && outgoing.length === 1 && isUnconditional(outgoing[0]!.edge);
    if ((role === 'fork' || role === 'choice') && isIdle && !reading.passages.has(node.id)) {
      reading.passages.add(node.id);
      reading.draft.inform(say('bpmn.left-out', { step: titleOf(node), kind: 'gateway' }), node.id);
    }
  }
}

/** Takes out the nodes that only lead on, and hands their doubts to the node that follows. */
export function removePassages({ draft, passages }: Reading): void {
  const { vertices } = buildGraph(draft);
  const leadsOn = ({ node, outgoing }: Vertex) =>
    passages.has(node.id) && outgoing.length === 1 && outgoing[0]!.edge.condition === undefined;
  const standIns = new Map<string, string>();
  for (const target of vertices) {
    if (leadsOn(target)) continue;
    for (const vertex of reachFrom([target], 'backward', ({ source }) => leadsOn(source))) {
      if (vertex === target) continue;
      standIns.set(vertex.node.id, target.node.id);
      const doubts = [vertex.node, ...edgesOut(vertex)].flatMap(({ unsettled = [] }) => unsettled);
      for (const doubt of doubts) (target.node.unsettled ??= []).push(doubt);
    }
  }
  draft.nodes = draft.nodes.filter(({ id }) => !standIns.has(id));
  draft.edges = draft.edges.filter(({ from }) => !standIns.has(from));
  for (const edge of draft.edges) edge.to = standIns.get(edge.to) ?? edge.to;
}
