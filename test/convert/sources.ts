import { expect } from 'vitest';
import { importFlow } from 'approval-flow-designer/convert';
import { createDirectory, createEngine, validateGraph } from 'approval-flow-designer/core';

export const gowindGraph = {
  version: 2,
  nodes: [
    { id: 'start', type: 'START' },
    {
      id: 'lead',
      type: 'TASK',
      strategy: 'ALL',
      approvers: [{ type: 'USER', id: 7 }, { type: 'LEADER' }],
    },
    { id: 'size', type: 'EXCLUSIVE_GATEWAY' },
    { id: 'fork', type: 'PARALLEL_GATEWAY_FORK' },
    { id: 'finance', type: 'TASK', strategy: 'ANY', approvers: [{ type: 'POSITION', id: 40 }] },
    { id: 'legal', type: 'SUBPROCESS', subprocessDefinition: 'LEGAL:2' },
    { id: 'join', type: 'PARALLEL_GATEWAY_JOIN' },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { from: 'start', to: 'lead' },
    { from: 'lead', to: 'size' },
    { from: 'size', to: 'fork', condition: 'days > 3 and kind == "trip"' },
    { from: 'size', to: 'end', condition: 'default' },
    { from: 'fork', to: 'finance' },
    { from: 'fork', to: 'legal' },
    { from: 'finance', to: 'join' },
    { from: 'legal', to: 'join' },
    { from: 'join', to: 'end' },
  ],
};

export const gowindForm = [
  { key: 'days', label: '天数', type: 'number', required: true },
  { key: 'kind', label: 'Kind', type: 'select', required: true, options: ['trip', 'sick'] },
];

const overLimit = { field: 'form.amount', op: 'gt', value: 5000 };

export const stepList = {
  code: 'leave_apply',
  version: 1,
  nodes: [
    { key: 'start', type: 'START', next: ['lead'] },
    {
      key: 'lead',
      type: 'APPROVAL',
      assigneeType: 'DEPT_LEADER',
      assigneeValue: 'initiator',
      props: { countersign: 'ANY' },
      next: ['size'],
    },
    {
      key: 'size',
      type: 'CONDITION',
      branches: [
        { to: 'board', rule: overLimit },
        { to: 'copy', rule: { ...overLimit, op: 'lte' } },
      ],
      defaultTo: 'copy',
    },
    {
      key: 'board',
      type: 'APPROVAL',
      assigneeType: 'ROLE',
      assigneeValue: 'director',
      props: { countersign: 'ALL' },
      next: ['copy'],
    },
    { key: 'copy', type: 'CC', assigneeType: 'ROLE', assigneeValue: 'hr', next: ['end'] },
    { key: 'end', type: 'END' },
  ],
};

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A BPMN file from elements and lines such as `'start -> a [${x > 1}] -> end'`. A connection's id is `from-to`. */
export function bpmn(elements, lines, { roots = '' } = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:f="http://flowable.org/bpmn"
  xmlns:c="http://camunda.org/schema/1.0/bpmn" xmlns:z="http://camunda.org/schema/zeebe/1.0"
  xmlns:di="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC">
  <process id="claim" name="Claim">
    <startEvent id="start" f:initiator="starter"/>
    ${elements}
    <endEvent id="end"/>
    ${connections(lines)}
  </process>${roots}
</definitions>`;
}

export function connections(lines) {
  return [lines]
    .flat()
    .flatMap((line) => {
      const parts = line.split(' -> ').map((part) => /^(\S+)(?: \[(.*)\])?$/s.exec(part).slice(1));
      return parts.slice(1).map(([to], index) => {
        const [from, condition] = parts[index];
        const body = condition
          ? `<conditionExpression xsi:type="tFormalExpression">${escaped(condition)}</conditionExpression>`
          : '';
        return `<sequenceFlow id="${from}-${to}" sourceRef="${from}" targetRef="${to}">${body}</sequenceFlow>`;
      });
    })
    .join('\n    ');
}

export const tasks = (...ids) =>
  ids.map((id) => `<userTask id="${id}" f:assignee="${id}"/>`).join('');

export const bpmnClaim = bpmn(
  `<userTask id="lead" name="Prüfung" f:candidateGroups="leads"/>${tasks('board')}<exclusiveGateway id="size" default="size-end"/>`,
  ['start -> lead -> size [${amount > 5000}] -> board -> end', 'size -> end'],
);

/** Imports a source that must open, and checks that its routing notes all stand as errors. */
export async function imported(source) {
  const result = await importFlow(typeof source === 'string' ? source : JSON.stringify(source));
  expect(result.error).toBeUndefined();
  const { flow, notes } = result;
  const errors = validateGraph(flow).filter(({ severity }) => severity === 'error');
  const doubts = notes.filter(({ affectsRouting }) => affectsRouting);
  const messages = (list) => list.map(({ message }) => message).sort();
  expect(messages(errors.filter(({ rule }) => rule === 'unsettled'))).toEqual(messages(doubts));
  return {
    flow,
    notes,
    rules: errors.map(({ rule }) => rule),
    doubts: doubts.map(({ elementId, messageKey }) => `${elementId} ${messageKey}`),
    node: (id) => flow.nodes.find((node) => node.id === id),
    lines: flow.edges
      .map(({ from, to, condition }) => `${from}${condition ? ` [${condition}]` : ''} -> ${to}`)
      .sort(),
  };
}

const directory = createDirectory({
  users: [
    { id: 'ada', name: 'Ada', leaderId: 'lead' },
    { id: 'dir', name: 'Director', roles: ['director'] },
    { id: 'hr', name: 'HR', roles: ['hr'] },
    ...['lead', 'a', 'b', 'c', 'd', 'e'].map((id) => ({ id, name: id })),
  ],
});

/** Who is asked, step by step, on a request that everyone approves. */
export async function askedFor(flow, form = {}) {
  const { code, version } = flow;
  const preview = await createEngine({ flows: [flow], directory }).preview({
    code,
    version,
    applicant: 'ada',
    form,
  });
  expect(preview).toMatchObject({ ok: true, status: 'APPROVED' });
  return preview.steps.flatMap(({ assignees }) => assignees);
}
