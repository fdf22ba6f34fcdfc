import type { Flow } from '../model/flow.ts';
import type { Link, Vertex } from '../model/graph.ts';
import { NODE_ROLES } from '../model/node.ts';
import { closerFor, opensBlock } from './branches.ts';
import { Draft } from './draft.ts';
import type { Edited, Picked } from './edited.ts';
import { Gaps } from './gaps.ts';
import { insideOf, structureOf, type Structure } from './structure.ts';

interface Removal {
  draft: Draft;
  gaps: Gaps;
  structure: Structure;
}

function removeBlock({ gaps, structure }: Removal, split: Vertex): void {
  for (const { node } of insideOf(structure, split)) gaps.dropNode(node.id);
  gaps.dropNode(split.node.id, structure.meetingOf(split)?.node.id);
}

function removeArms(removal: Removal, split: Vertex, arms: Link[]): void {
  const { draft, gaps, structure } = removal;
  if (arms.length === split.outgoing.length && arms.length > 1) return removeBlock(removal, split);
  const onward = structure.onwardOf(split);
  for (const { node } of insideOf(structure, split, arms)) gaps.dropNode(node.id);
  for (const link of arms) {
    // Dissolving a split that lost its only way on would send every request to a rejection.
    if (onward.length === 1 && onward[0] === link) draft.removeEdge(link.edge.id);
    else gaps.dropEdge(link.edge.id);
  }
}

/** A branch that does something before its rejection keeps that, and then goes on like the others. */
function removeRejection({ draft, gaps, structure }: Removal, reject: Vertex): void {
  for (const { id, from } of draft.incoming(reject.node.id)) {
    if (draft.outgoing(from).length > 1) continue;
    let split = structure.graph.byId.get(from);
    const leadsHere = (vertex: Vertex | undefined) => {
      while (vertex && vertex !== reject && !structure.onwardOf(vertex).some(structure.isBack)) {
        vertex = structure.meetingOf(vertex);
      }
      return vertex === reject;
    };
    while (split && (!opensBlock(split) || leadsHere(split))) split = structure.dominatorOf(split);
    const to = split && draft.node(split.node.id) && closerFor(draft, structure, split);
    if (to && draft.node(to)) draft.patchEdge(id, { to });
  }
  gaps.dropNode(reject.node.id);
}

/** The picked nodes in the order of the flow, without the last START and the last END. */
function removable({ order }: Structure, picked: ReadonlySet<string>): Vertex[] {
  const kept = (['START', 'END'] as const).map((type) => {
    const all = order.filter(({ node }) => node.type === type);
    return all.every(({ node }) => picked.has(node.id)) ? all.at(-1) : undefined;
  });
  return order.filter((vertex) => picked.has(vertex.node.id) && !kept.includes(vertex));
}

/**
 * Removes nodes and edges, and closes the gaps.
 *
 * - A split or fork goes with its block: what only its branches lead to before they meet again.
 * - An edge out of a split or fork goes with its branch. Any other edge is just disconnected.
 * - An edge that is picked along with one of its ends is left to what happens to that node.
 * - A gateway that is left with one way in and one way out goes too.
 * - The last START and the last END stay.
 */
export function remove(flow: Flow, { nodeIds = [], edgeIds = [] }: Picked): Edited {
  const structure = structureOf(flow);
  const draft = new Draft(flow);
  const gaps = new Gaps(draft);
  const removal = { draft, gaps, structure };
  const pickedNodes = new Set(nodeIds);
  const pickedEdges = new Set(edgeIds);
  const vertices = removable(structure, pickedNodes);
  const isPresent = ({ node }: Vertex) => draft.node(node.id) !== undefined;

  for (const vertex of vertices) {
    if (opensBlock(vertex) && isPresent(vertex)) removeBlock(removal, vertex);
  }
  for (const source of edgeIds.length > 0 ? structure.order : []) {
    if (pickedNodes.has(source.node.id) || !isPresent(source)) continue;
    const links = source.outgoing.filter(
      ({ edge }) => pickedEdges.has(edge.id) && !pickedNodes.has(edge.to),
    );
    if (links.length > 0 && opensBlock(source)) removeArms(removal, source, links);
    else for (const { edge } of links) gaps.dropEdge(edge.id);
  }
  for (const id of edgeIds) {
    const edge = draft.edge(id);
    if (edge && !(draft.node(edge.from) && draft.node(edge.to))) draft.removeEdge(id);
  }
  const isEnding = ({ node }: Vertex) => NODE_ROLES[node.type] === 'end';
  for (const vertex of vertices) {
    if (isPresent(vertex) && !isEnding(vertex)) gaps.bypass(vertex.node.id);
  }
  const end = flow.nodes.find(({ id, type }) => type === 'END' && !pickedNodes.has(id));
  for (const vertex of vertices.filter(isPresent)) {
    if (vertex.node.type === 'REJECT') removeRejection(removal, vertex);
    else gaps.dropNode(vertex.node.id, end?.id);
  }
  gaps.close();

  const result = draft.finish();
  return result === flow ? { flow } : { flow: result, nodeIds: [], edgeIds: [] };
}
