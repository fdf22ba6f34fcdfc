import {
  DEFAULT_CONDITION,
  FORMAT_VERSION,
  type Flow,
  type FlowEdge,
  type Point,
} from '../model/flow.ts';
import type { NodeType } from '../model/node.ts';
import { Draft } from './draft.ts';
import type { Edited } from './edited.ts';

/** What can be added to a flow, in the order in which menus offer it. */
export const INSERTABLES = [
  'TASK',
  'CC',
  'ACTION',
  'WAIT',
  'SUBPROCESS',
  'REJECT',
  'branch',
  'parallel',
  'inclusive',
] as const;

export type Insertable = (typeof INSERTABLES)[number];

/** A new part of a draft. `exit` is the edge that has yet to leave it, or with `edgeId`, to be aimed. */
export interface Piece {
  entry: string;
  exit: Pick<FlowEdge, 'from' | 'condition'> & { edgeId?: string };
}

type Builder = (draft: Draft, position?: Point) => Piece & { selected: Omit<Edited, 'flow'> };

function step(type: NodeType): Builder {
  return (draft, position) => {
    const id = draft.addNode({ type }, position);
    return { entry: id, exit: { from: id }, selected: { nodeIds: [id] } };
  };
}

function block(opener: NodeType, closer: NodeType): Builder {
  return (draft, position) => {
    const from = draft.addNode({ type: opener }, position);
    const to = draft.addNode({ type: closer });
    const chooses = opener !== 'PARALLEL_GATEWAY_FORK';
    const first = draft.addEdge({ from, to });
    draft.addEdge(chooses ? { from, to, condition: DEFAULT_CONDITION } : { from, to });
    const selected = chooses ? { edgeIds: [first] } : { nodeIds: [from] };
    return { entry: from, exit: { from: to }, selected };
  };
}

/** A split that goes to the node `to` on a condition that is yet to be written, and otherwise on. */
export function guardOf(draft: Draft, to: string): ReturnType<Builder> {
  const from = draft.addNode({ type: 'EXCLUSIVE_GATEWAY' });
  const edgeIds = [draft.addEdge({ from, to })];
  return { entry: from, exit: { from, condition: DEFAULT_CONDITION }, selected: { edgeIds } };
}

const BUILDERS: { [Kind in Insertable]: Builder } = {
  TASK: step('TASK'),
  CC: step('CC'),
  ACTION: step('ACTION'),
  WAIT: step('WAIT'),
  SUBPROCESS: step('SUBPROCESS'),
  REJECT: (draft) => guardOf(draft, draft.addNode({ type: 'REJECT' })),
  branch: block('EXCLUSIVE_GATEWAY', 'EXCLUSIVE_GATEWAY'),
  parallel: block('PARALLEL_GATEWAY_FORK', 'PARALLEL_GATEWAY_JOIN'),
  inclusive: block('INCLUSIVE_GATEWAY_FORK', 'PARALLEL_GATEWAY_JOIN'),
};

/** A flow in which a request goes straight from START to END. */
export function emptyFlow(code = 'new-flow'): Flow {
  return {
    formatVersion: FORMAT_VERSION,
    code,
    version: 1,
    nodes: [
      { id: 'start', type: 'START' },
      { id: 'end', type: 'END' },
    ],
    edges: [{ id: 'e1', from: 'start', to: 'end' }],
  };
}

/** The edge itself leads into the piece, so its condition, name and order stay with its source. */
export function spliceIn(draft: Draft, edge: FlowEdge, { entry, exit }: Piece): string {
  draft.patchEdge(edge.id, { to: entry });
  if (exit.edgeId === undefined) return draft.addEdge({ ...exit, to: edge.to });
  draft.patchEdge(exit.edgeId, { to: edge.to });
  return exit.edgeId;
}

/**
 * Puts a step, or a whole block with empty branches, on an edge. REJECT comes as a branch: "if …,
 * reject; otherwise go on". What is selected is what needs completing.
 */
export function insertOnEdge(flow: Flow, edgeId: string, kind: Insertable): Edited {
  const draft = new Draft(flow);
  const edge = draft.edge(edgeId);
  if (!edge) return { flow };
  const piece = BUILDERS[kind](draft);
  spliceIn(draft, edge, piece);
  return { flow: draft.finish(), ...piece.selected };
}

/** Adds a step or a whole block that is not connected to anything yet. */
export function addNode(flow: Flow, kind: Insertable, position?: Point): Edited {
  const draft = new Draft(flow);
  const { selected } = (kind === 'REJECT' ? step(kind) : BUILDERS[kind])(draft, position);
  return { flow: draft.finish(), ...selected };
}
