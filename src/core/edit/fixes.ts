import { guardCondition } from '../condition/guard.ts';
import { conditionScope } from '../model/condition-scope.ts';
import type { Flow, FlowEdge } from '../model/flow.ts';
import type { Issue } from '../validation/issue.ts';
import { fixGathering } from './fix-gathering.ts';
import {
  dropEdges,
  fixDefault,
  fixEnd,
  fixIdleGateway,
  fixMissingCondition,
  fixSeveralExits,
  fixStart,
} from './fix-graph.ts';
import type { Fix, Fixer } from './fix.ts';
import { say } from './messages.ts';
import type { Referring } from './references.ts';
import { patched } from './sharing.ts';
import { updateEdge, updateNode, type NodePatch } from './update.ts';

export type { Fix };

const edgeOf = (flow: Flow, edgeId?: string) => flow.edges.find(({ id }) => id === edgeId);
const nodeOf = (flow: Flow, nodeId?: string) => flow.nodes.find(({ id }) => id === nodeId);

const fixUnguarded: Fixer = (flow, { edgeId = '' }) => {
  const guarded = (now: Flow) => {
    const text = edgeOf(now, edgeId)?.condition;
    return updateEdge(now, edgeId, {
      condition: text && guardCondition(text, conditionScope(now.form)),
    });
  };
  return guarded(flow).flow !== flow && { label: say('edit.fix.guard'), apply: guarded };
};

const fixUnsettled: Fixer = (_, { nodeId, edgeId = '', setting, message }) => {
  // The text is compared as well, so that a second click never settles the note that moved up.
  const without = (holder?: Pick<FlowEdge, 'unsettled'>) => {
    const left = holder?.unsettled?.filter(
      (note, index) => index !== setting?.[1] || note.message !== message,
    );
    return { unsettled: left?.length ? left : undefined };
  };
  return {
    label: say('edit.fix.settle'),
    apply: (flow) =>
      nodeId === undefined
        ? updateEdge(flow, edgeId, without(edgeOf(flow, edgeId)))
        : updateNode(flow, nodeId, without(nodeOf(flow, nodeId))),
  };
};

const fixAccess: Fixer = (_, { nodeId = '', setting }) => ({
  label: say('edit.fix.remove-access'),
  apply(flow) {
    const { fields }: Partial<Referring> = nodeOf(flow, nodeId) ?? {};
    const key = String(setting?.[1]);
    return updateNode(flow, nodeId, { fields: fields && patched(fields, { [key]: undefined }) });
  },
});

/** The settings for which the target server allows just one value. */
const TARGET_SETTINGS: Readonly<Record<string, NodePatch>> = {
  whenApplicant: { whenApplicant: 'SKIP' },
  whenRepeated: { whenRepeated: undefined },
  veto: { veto: undefined },
};

const fixTarget: Fixer = (_, { nodeId = '', setting }) => {
  const patch = TARGET_SETTINGS[String(setting?.[0])];
  const label = say('edit.fix.match-target');
  return patch && { label, apply: (flow) => updateNode(flow, nodeId, patch) };
};

const FIXERS: { readonly [Rule in Issue['rule']]?: Fixer } = {
  'dangling-edge': (_, { edgeId = '' }) => dropEdges([edgeId]),
  'one-start': fixStart,
  'one-end': fixEnd,
  'start-edges': fixSeveralExits,
  'end-edges': (_, { side, edgeIds = [] }) => side === 'out' && dropEdges(edgeIds),
  'step-edges': (flow, issue) =>
    (issue.side === 'in' ? fixGathering : fixSeveralExits)(flow, issue),
  'gateway-edges': fixIdleGateway,
  'fork-edges': fixIdleGateway,
  'join-edges': (flow, issue) => fixSeveralExits(flow, issue) || fixIdleGateway(flow, issue),
  'join-can-hang': fixGathering,
  'runs-twice': fixGathering,
  'missing-condition': fixMissingCondition,
  'one-default': fixDefault,
  'unexpected-condition': (_, { edgeId = '' }) => ({
    label: say('edit.fix.remove-condition'),
    apply: (flow) => updateEdge(flow, edgeId, { condition: undefined }),
  }),
  'condition-may-be-empty': fixUnguarded,
  'field-access': fixAccess,
  unsettled: fixUnsettled,
  'target-unsupported': fixTarget,
};

/** The one-click fix for an issue of this flow, if there is an obvious one. */
export function fixFor(flow: Flow, issue: Issue): Fix | undefined {
  return FIXERS[issue.rule]?.(flow, issue) || undefined;
}
