import { isUsableKey } from '../../core/model/names.ts';
import type { Approver, TaskNode } from '../../core/model/node.ts';
import { quoted, titleOf } from '../draft/draft.ts';
import { say } from '../messages.ts';
import { extensionsOf, kindOf, vendorAttribute, type Element } from './element.ts';
import { constantTexts, soleVariable } from './expressions.ts';
import type { Reading } from './reading.ts';
import { voteOf } from './votes.ts';

interface Assignment {
  type: 'USER' | 'ROLE';
  text: string;
}

const assignment = (type: Assignment['type'], text: string | undefined): Assignment[] =>
  text?.trim() ? [{ type, text: text.trim() }] : [];

/** BPMN's own way: `<potentialOwner>` with `user(kermit), group(management)`, where a bare name is a group. */
function resourcesOf(element: Element, kinds: string[], bare: Assignment['type']): Assignment[] {
  return (element.resources ?? [])
    .filter((resource) => kinds.includes(kindOf(resource)))
    .flatMap(({ resourceAssignmentExpression }) => {
      const body = resourceAssignmentExpression?.expression?.body ?? '';
      return (/[$#]\{/.test(body) ? [body] : body.split(',')).flatMap((part) => {
        const [, kind, name = part] = /^(user|group)\((.*)\)$/s.exec(part.trim()) ?? [];
        return assignment(kind ? (kind === 'user' ? 'USER' : 'ROLE') : bare, name);
      });
    });
}

function assignmentsOf(element: Element) {
  const [zeebe] = extensionsOf(element, 'assignmentDefinition');
  const setting = (name: 'assignee' | 'candidateUsers' | 'candidateGroups') =>
    vendorAttribute(element, name) ?? zeebe?.[name];
  return {
    assignees: [
      ...assignment('USER', setting('assignee')),
      ...resourcesOf(element, ['humanPerformer', 'performer'], 'USER'),
    ].slice(0, 1),
    candidates: [
      ...assignment('USER', setting('candidateUsers')),
      ...assignment('ROLE', setting('candidateGroups')),
      ...resourcesOf(element, ['potentialOwner'], 'ROLE'),
    ],
  };
}

function approversFor(reading: Reading, task: TaskNode, { type, text }: Assignment): Approver[] {
  const ids = constantTexts(text);
  if (ids) return ids.map((id) => ({ type, id }));
  const { draft, initiators, submitted } = reading;
  const step = titleOf(task);
  const field = type === 'USER' ? soleVariable(text) : undefined;
  if (field !== undefined && initiators.has(field)) {
    draft.unsettle(task, say('bpmn.applicant-task', { step }));
  } else if (field !== undefined && isUsableKey(field)) {
    if (!submitted.has(field)) draft.unsettle(task, say('bpmn.chosen-approver', { step, field }));
    return [{ type: 'FORM_FIELD', id: field }];
  } else draft.unsettle(task, say('convert.approver', { step, value: quoted(text) }));
  return [];
}

function readSingle(reading: Reading, element: Element, task: TaskNode): void {
  const { assignees, candidates } = assignmentsOf(element);
  const resolve = (list: Assignment[]) => list.flatMap((one) => approversFor(reading, task, one));
  task.approvers = resolve(assignees.length > 0 ? assignees : candidates);
  // Candidates get an assigned task only when its assignee turns out to be nobody.
  if (assignees.length > 0 && task.approvers[0]?.type !== 'USER' && candidates.length > 0) {
    task.fallback = resolve(candidates);
  }
  if (candidates.length > 0) task.strategy = 'ANY';
}

/** One task for each member of a collection, which is carried over only when it is written out. */
function readMultiple(reading: Reading, element: Element, loop: Element, task: TaskNode): void {
  const { draft } = reading;
  const step = titleOf(task);
  const [zeebe] = extensionsOf(loop, 'loopCharacteristics');
  const collection = vendorAttribute(loop, 'collection') ?? zeebe?.inputCollection;
  const member =
    vendorAttribute(loop, 'elementVariable') ?? zeebe?.inputElement ?? loop.inputDataItem?.name;
  const { assignees, candidates } = assignmentsOf(element);
  const [who, ...others] = assignees.length > 0 ? assignees : candidates;
  const asksMembers = who?.type === 'USER' && !others[0] && soleVariable(who.text) === member;
  // A bare collection is the name of a variable.
  const ids = asksMembers && collection?.startsWith('=') ? constantTexts(collection) : undefined;
  if (ids) task.approvers = ids.map((id) => ({ type: 'USER', id }));
  else {
    if (!asksMembers) readSingle(reading, element, task);
    const value = quoted(collection ?? loop.loopDataInputRef ?? loop.loopCardinality?.body ?? '');
    draft.unsettle(task, say('convert.approver', { step, value }));
  }
  const vote = voteOf(loop);
  Object.assign(task, vote ?? { strategy: loop.isSequential ? 'SEQUENTIAL' : 'ALL' });
  if (!vote) {
    const value = quoted(loop.completionCondition?.body);
    draft.unsettle(task, say('convert.vote', { step, value }));
  }
}

/** Sets who is asked in a task, and how they decide. */
export function readPeople(reading: Reading, element: Element, task: TaskNode): void {
  const loop = element.loopCharacteristics;
  if (loop && isVote(element)) readMultiple(reading, element, loop, task);
  else readSingle(reading, element, task);
  // A named resource is a label of the drawing, with no id that a directory would know.
  for (const { resourceRef } of task.approvers?.length ? [] : (element.resources ?? [])) {
    if (!resourceRef) continue;
    const value = quoted(reading.roots.get(resourceRef)?.name ?? resourceRef);
    reading.draft.unsettle(task, say('convert.approver', { step: titleOf(task), value }));
  }
}

export function isVote(element: Element): boolean {
  const loop = element.loopCharacteristics;
  return kindOf(element) === 'userTask' && loop?.$type === 'bpmn:MultiInstanceLoopCharacteristics';
}
