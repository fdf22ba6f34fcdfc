import { DEFAULT_CONDITION, isDefaultEdge, type Flow, type FlowEdge } from '../model/flow.ts';
import { reachFrom, type Vertex } from '../model/graph.ts';
import { NODE_ROLES } from '../model/node.ts';
import { edgeIdsOf } from '../validation/traversal.ts';
import { defaultLoneBranch, opensBlock } from './branches.ts';
import { Draft } from './draft.ts';
import type { Edited } from './edited.ts';
import { Gaps } from './gaps.ts';
import { gather, gathererOf } from './gather.ts';
import { spliceIn } from './insert.ts';
import { structureOf, type Structure } from './structure.ts';

/**
 * Whether an edge between these nodes makes sense. `movedEdgeId` names the edge that is being
 * reconnected, which is then not counted as being there already.
 */
export function canConnect(flow: Flow, from: string, to: string, movedEdgeId?: string): boolean {
  const [source, target] = [from, to].map((id) => flow.nodes.find((node) => node.id === id));
  if (!source || !target || source === target) return false;
  const role = NODE_ROLES[source.type];
  if (role === 'end' || target.type === 'START') return false;
  const others = flow.edges.filter(({ id }) => id !== movedEdgeId);
  const exits = others.filter((edge) => edge.from === from);
  if (role === 'fork' || !exits.some((edge) => edge.to === to)) return true;
  return role === 'choice' && (exits.length > 1 || others.filter((e) => e.to === from).length < 2);
}

/** Gives the test for whether an edge from a vertex into `step` would be a loop back. */
function loopsBackTo({ graph }: Structure, step: Vertex): (source: Vertex) => boolean {
  const after = reachFrom([step]);
  const before = reachFrom(graph.start ? [graph.start] : [], 'forward', (l) => l.target !== step);
  return (source) => after.has(source) && !before.has(source);
}

/** The node that a further edge from `source` to `target` must end at. */
function entryFor(draft: Draft, structure: Structure, source: Vertex, target: Vertex): string {
  if (NODE_ROLES[target.node.type] !== 'step') return target.node.id;
  const loopsBack = loopsBackTo(structure, target);
  const entries = target.incoming.filter((link) => !loopsBack(link.source));
  const [first, second] = entries;
  if (!first || loopsBack(source)) return target.node.id;
  const sources = entries.map((link) => link.source);
  const type = gathererOf(structure, [source, ...sources]);
  const before = first.source;
  const gathers = before.node.type === type && before.outgoing.length === 1 && before !== source;
  return gathers && !second ? before.node.id : gather(draft, edgeIdsOf(entries), type);
}

/** The node that a further edge from `source` to `to` must start at. */
function exitFor(draft: Draft, source: Vertex, to: string, isDefault: boolean): string {
  const { id } = source.node;
  const [exit] = source.outgoing;
  if (!exit) return id;
  if (opensBlock(source)) {
    if (!isDefault) defaultLoneBranch(draft, id);
    return id;
  }
  const { node, incoming, outgoing } = exit.target;
  const chooses = node.type === 'EXCLUSIVE_GATEWAY' && outgoing.length > 1;
  if (chooses && incoming.length === 1 && node.id !== to) return node.id;
  const from = draft.addNode({ type: 'EXCLUSIVE_GATEWAY' });
  const onward = isDefault ? { from } : { from, condition: DEFAULT_CONDITION };
  spliceIn(draft, draft.edge(exit.edge.id)!, { entry: from, exit: onward });
  return from;
}

function endsFor(draft: Draft, others: Flow, wanted: FlowEdge): Pick<FlowEdge, 'from' | 'to'> {
  const structure = structureOf(others);
  const source = structure.graph.byId.get(wanted.from)!;
  const to = entryFor(draft, structure, source, structure.graph.byId.get(wanted.to)!);
  const staysPut = draft.edge(wanted.id)?.from === wanted.from;
  return { from: staysPut ? wanted.from : exitFor(draft, source, to, isDefaultEdge(wanted)), to };
}

/**
 * Adds an edge. A second one into a step brings its merge (a join, for parallel branches) unless it
 * is a loop back, and a second one out of a step brings its split.
 */
export function connect(flow: Flow, from: string, to: string): Edited {
  if (!canConnect(flow, from, to)) return { flow };
  const draft = new Draft(flow);
  const edgeId = draft.addBranchEdge(endsFor(draft, flow, { id: '', from, to }));
  return { flow: draft.finish(), edgeIds: [edgeId] };
}

/** Moves one or both ends of an edge as `connect` would. Its condition, name and order stay. */
export function reconnect(
  flow: Flow,
  edgeId: string,
  ends: Partial<Pick<FlowEdge, 'from' | 'to'>>,
): Edited {
  const draft = new Draft(flow);
  const edge = draft.edge(edgeId);
  if (!edge) return { flow };
  const { from = edge.from, to = edge.to } = ends;
  const isMoved = from !== edge.from || to !== edge.to;
  if (!isMoved || !canConnect(flow, from, to, edgeId)) return { flow };
  const others = { ...flow, edges: flow.edges.filter((other) => other !== edge) };
  draft.patchEdge(edgeId, endsFor(draft, others, { ...edge, from, to }));
  const gaps = new Gaps(draft);
  if (to !== edge.to) gaps.noteLostEntry(edge.to);
  gaps.close();
  return { flow: draft.finish(), edgeIds: [edgeId] };
}
