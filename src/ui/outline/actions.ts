import { addBranch, moveBranch, opensBlock } from '../../core/edit/branches.ts';
import { duplicate } from '../../core/edit/clipboard.ts';
import type { Edited } from '../../core/edit/edited.ts';
import { insertAfter } from '../../core/edit/insert-after.ts';
import { insertOnEdge, type Insertable } from '../../core/edit/insert.ts';
import { remove } from '../../core/edit/remove.ts';
import type { Flow } from '../../core/model/flow.ts';
import { NODE_ROLES } from '../../core/model/node.ts';
import type { Place } from '../store/state.ts';
import type { Line } from './lines.ts';

type Edit = (flow: Flow) => Edited;

/** The edits that one line offers. */
export interface LineEdits {
  insertion?: { place: 'after' | 'here' | 'before'; of: (kind: Insertable) => Edit };
  addBranch?: Edit;
  move?: (by: number) => Edit;
  duplicate?: Edit;
  remove?: Edit;
}

/** What is selected while the cursor is on a line. */
export function placeOf(line: Line): Place {
  if (line.kind === 'node') return { nodeId: line.vertex.node.id };
  return 'link' in line ? { edgeId: line.link.edge.id } : {};
}

const onEdge = (edgeId: string) => (kind: Insertable) => (flow: Flow) =>
  insertOnEdge(flow, edgeId, kind);

export function editsOf(line: Line): LineEdits {
  const { nodeId, edgeId } = placeOf(line);
  const picked = { nodeIds: nodeId ? [nodeId] : [], edgeIds: edgeId ? [edgeId] : [] };
  const removal: Edit = (flow) => remove(flow, picked);
  if (line.kind === 'branch') {
    const { edge, source } = line.link;
    return {
      insertion: { place: 'here', of: onEdge(edge.id) },
      addBranch: opensBlock(source) ? (flow) => addBranch(flow, edge.from) : undefined,
      move: (by) => (flow) => moveBranch(flow, edge.id, line.order - 1 + by),
      remove: removal,
    };
  }
  if (line.kind === 'jump') {
    return { insertion: { place: 'before', of: onEdge(line.link.edge.id) }, remove: removal };
  }
  if (line.kind !== 'node') return {};
  const { node, incoming, outgoing } = line.vertex;
  const role = NODE_ROLES[node.type];
  const [entry, otherEntry] = incoming;
  const edits: LineEdits = {};
  if (outgoing.length > 0) {
    edits.insertion = { place: 'after', of: (kind) => (flow) => insertAfter(flow, node.id, kind) };
  } else if (entry && !otherEntry) {
    edits.insertion = { place: 'before', of: onEdge(entry.edge.id) };
  }
  if (opensBlock(line.vertex)) edits.addBranch = (flow) => addBranch(flow, node.id);
  if (role === 'step' || edits.addBranch) edits.duplicate = (flow) => duplicate(flow, picked);
  if (role !== 'start' && node.type !== 'END') edits.remove = removal;
  return edits;
}
