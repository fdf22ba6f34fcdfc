import { isUsableKey } from '../../core/model/names.ts';
import type { Approver, FlowNode, TaskNode } from '../../core/model/node.ts';
import { quoted, titleOf, type Draft } from '../draft/draft.ts';
import { say } from '../messages.ts';
import { STEP_KEYS, type Step } from './stored.ts';

function approversOf({ assigneeType: type, assigneeValue: value }: Step): Approver[] | undefined {
  if (type === 'DEPT_LEADER') {
    return !value || value === 'initiator' ? [{ type: 'LEADER' }] : undefined;
  }
  const listed = typeof value === 'string' ? value.split(/[,，]/) : [value].flat();
  if (!listed.every((id) => typeof id === 'string' || typeof id === 'number')) return undefined;
  const ids = listed.map((id) => String(id).trim()).filter(Boolean);
  if (ids.length === 0) return undefined;
  if (type === 'USER' || type === 'ROLE') return ids.map((id) => ({ type, id }));
  const keys = ids.map((path) => path.replace(/^form\./, ''));
  const areFields = type === 'FORM_FIELD' && keys.every(isUsableKey);
  return areFields ? keys.map((id) => ({ type, id })) : undefined;
}

function readPeople(draft: Draft, step: Step, node: FlowNode): Approver[] {
  const approvers = approversOf(step);
  if (!approvers && step.assigneeType) {
    const value = quoted({ [step.assigneeType]: step.assigneeValue });
    draft.unsettle(node, say('convert.approver', { step: titleOf(node), value }));
  }
  return approvers ?? [];
}

function readVote(draft: Draft, { props }: Step, task: TaskNode): void {
  const step = titleOf(task);
  const rule = props?.countersign?.toUpperCase();
  if (rule === 'ALL' || rule === 'ANY' || rule === 'RATIO') {
    task.strategy = rule;
    if (rule !== 'ALL') task.veto = false;
    if (rule === 'RATIO') task.ratio = props?.ratio ?? 1;
  } else if (rule) {
    draft.unsettle(task, say('convert.vote', { step, value: quoted(rule) }));
  } else if (task.approvers?.some(({ type }, index) => type === 'ROLE' || index > 0)) {
    draft.inform(say('convert.vote-unstated', { step }), task.id);
  }
}

function addNode(draft: Draft, step: Step): FlowNode {
  const common = { id: draft.idFor(step.key), name: step.name ?? undefined };
  if (step.type === 'START' || step.type === 'END')
    return draft.add({ ...common, type: step.type });
  if (step.type === 'CONDITION') return draft.add({ ...common, type: 'EXCLUSIVE_GATEWAY' });
  if (step.type === 'CC') {
    const copy = draft.add({ ...common, type: 'CC' });
    return Object.assign(copy, { recipients: readPeople(draft, step, copy) });
  }
  if (step.type !== 'APPROVAL') return draft.addPlaceholder(common.id, common.name, step.type);
  const task = draft.add<TaskNode>({ ...common, type: 'TASK' });
  task.approvers = readPeople(draft, step, task);
  readVote(draft, step, task);
  return task;
}

/** Adds the node for one step, without its connections. */
export function addStep(draft: Draft, step: Step): FlowNode {
  const node = addNode(draft, step);
  const ignored = (key: string) => say('convert.ignored-key', { key, step: titleOf(node) });
  for (const key of Object.keys(step)) if (!STEP_KEYS.has(key)) draft.inform(ignored(key), node.id);
  // `props` is where such engines keep timeouts and automatic approval.
  for (const key of Object.keys(step.props ?? {})) {
    if (key !== 'countersign' && key !== 'ratio') draft.unsettle(node, ignored(key));
  }
  return node;
}
