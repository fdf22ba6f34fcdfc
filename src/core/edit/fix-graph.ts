import { DEFAULT_CONDITION, isDefaultEdge, type Flow } from '../model/flow.ts';
import { buildGraph } from '../model/graph.ts';
import { NODE_ROLES } from '../model/node.ts';
import { addBranch, setDefaultBranch } from './branches.ts';
import { graphFix, type Fix, type Fixer } from './fix.ts';
import { Gaps } from './gaps.ts';
import { say } from './messages.ts';
import { remove } from './remove.ts';
import { updateEdge } from './update.ts';

const exitsOf = (flow: Flow, nodeId?: string) => flow.edges.filter(({ from }) => from === nodeId);

function makeDefault(label: Fix['label'], edgeId: string): Fix {
  return { label, apply: (flow) => setDefaultBranch(flow, edgeId) };
}

export const fixDefault: Fixer = (flow, { nodeId = '' }) => {
  const exits = exitsOf(flow, nodeId);
  const last = exits.findLast(isDefaultEdge);
  if (last) return makeDefault(say('edit.fix.keep-last-default'), last.id);
  const [unfinished, second] = exits.filter(({ condition }) => !condition?.trim());
  if (unfinished && !second) return makeDefault(say('edit.fix.use-unfinished'), unfinished.id);
  if (unfinished || exits.length === 0) return undefined;
  return {
    label: say('edit.fix.add-default'),
    apply(now) {
      if (exitsOf(now, nodeId).some(isDefaultEdge)) return { flow: now };
      const added = addBranch(now, nodeId);
      const patch = { condition: DEFAULT_CONDITION };
      return { ...added, ...updateEdge(added.flow, added.edgeIds?.[0] ?? '', patch) };
    },
  };
};

export const fixMissingCondition: Fixer = (flow, { edgeId }) => {
  const edge = flow.edges.find(({ id }) => id === edgeId);
  const isNeeded = edge && !exitsOf(flow, edge.from).some(isDefaultEdge);
  return isNeeded && makeDefault(say('edit.fix.make-default'), edge.id);
};

export const fixSeveralExits: Fixer = (flow, { nodeId = '', side }) =>
  side === 'out' &&
  exitsOf(flow, nodeId).length > 1 &&
  graphFix(say('edit.fix.insert-split'), (draft) => {
    const exits = draft.outgoing(nodeId);
    if (exits.length < 2) return {};
    const from = draft.addNode({ type: 'EXCLUSIVE_GATEWAY' });
    for (const { id } of exits) draft.patchEdge(id, { from });
    draft.addEdge({ from: nodeId, to: from });
    return { nodeIds: [from] };
  });

/** For a gateway with one way in and one way out. */
export const fixIdleGateway: Fixer = (flow, { nodeId = '' }) =>
  exitsOf(flow, nodeId).length === 1 &&
  flow.edges.filter(({ to }) => to === nodeId).length === 1 &&
  graphFix(say('edit.fix.remove-node'), (draft) => new Gaps(draft).bypass(nodeId));

export function dropEdges(edgeIds: readonly string[]): Fix {
  return graphFix(say('edit.fix.remove-edges', { count: edgeIds.length }), (draft) => {
    for (const id of edgeIds) if (draft.edge(id)) draft.removeEdge(id);
  });
}

function removeExtra(nodeId: string): Fix {
  return { label: say('edit.fix.remove-node'), apply: (now) => remove(now, { nodeIds: [nodeId] }) };
}

export const fixStart: Fixer = (_, { nodeId }) =>
  nodeId !== undefined
    ? removeExtra(nodeId)
    : graphFix(say('edit.fix.add-start'), (draft, flow) => {
        const { vertices, start } = buildGraph(flow);
        if (start) return;
        const heads = vertices.filter(({ incoming }) => incoming.length === 0);
        const first = heads.find(({ outgoing }) => outgoing.length > 0) ?? heads[0];
        const from = draft.addNode({ type: 'START' });
        if (first) draft.addEdge({ from, to: first.node.id });
      });

export const fixEnd: Fixer = (_, { nodeId }) =>
  nodeId !== undefined
    ? removeExtra(nodeId)
    : graphFix(say('edit.fix.add-end'), (draft, flow) => {
        if (flow.nodes.some(({ type }) => type === 'END')) return;
        const to = draft.addNode({ type: 'END' });
        const [last, second] = buildGraph(flow).vertices.filter(
          ({ node, outgoing }) => outgoing.length === 0 && NODE_ROLES[node.type] !== 'end',
        );
        // With several loose ends, some may be meant to go on to further approvals.
        if (last && !second) draft.addEdge({ from: last.node.id, to });
      });
