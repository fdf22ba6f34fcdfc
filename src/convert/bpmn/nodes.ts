import type { FlowNode, TaskNode } from '../../core/model/node.ts';
import { quoted, titleOf } from '../draft/draft.ts';
import { say } from '../messages.ts';
import { secondsIn } from './durations.ts';
import {
  extensionsOf,
  kindOf,
  nameOf,
  triggerOf,
  vendorAttribute,
  type Element,
} from './element.ts';
import { readEnd } from './ends.ts';
import { isExpression } from './expressions.ts';
import { readForm, resultsOf } from './forms.ts';
import { readPeople } from './people.ts';
import { addPassage, type NodeReader, type Reading } from './reading.ts';

const placeholder: NodeReader = ({ draft }, element, { id, name }) => {
  const trigger = triggerOf(element);
  return draft.addPlaceholder(
    id,
    name,
    `${trigger === 'none' ? '' : `${trigger} `}${kindOf(element)}`,
  );
};

const userTask: NodeReader = (reading, element, common) => {
  const task = reading.draft.add<TaskNode>({ ...common, type: 'TASK' });
  readPeople(reading, element, task);
  const keys = readForm(reading, element);
  if (keys.length > 0) task.fields = Object.fromEntries(keys.map((key) => [key, 'EDIT']));
  return task;
};

const plainTask: NodeReader = ({ draft }, _element, common) => {
  const node = draft.add({ ...common, type: 'TASK', name: common.name ?? common.id });
  draft.unsettle(node, say('bpmn.plain-task', { step: node.name }));
  return node;
};

const action: NodeReader = ({ draft }, element, common) => {
  const [job] = extensionsOf(element, 'taskDefinition');
  const settings = ['topic', 'delegateExpression', 'class', 'expression', 'decisionRef', 'type'];
  const named = settings.map((name) => vendorAttribute(element, name)).find(Boolean);
  const action =
    job?.type || named || extensionsOf(element, 'calledDecision')[0]?.decisionId || common.id;
  // Zeebe counts the first attempt among its retries.
  const retries = Number(job?.retries) > 1 ? Math.floor(Number(job?.retries)) - 1 : undefined;
  const node = draft.add({ ...common, type: 'ACTION', action, retries });
  draft.inform(say('bpmn.action', { step: titleOf(node), action }), node.id);
  return node;
};

/** Work whose logic lived in the BPMN server, and may have set what later gateways read. */
const logic: NodeReader = (reading, element, common) => {
  const node = reading.draft.add({ ...common, type: 'ACTION', name: common.name ?? common.id });
  reading.draft.unsettle(
    node,
    say('convert.placeholder', { step: node.name, kind: kindOf(element) }),
  );
  return node;
};

const waitForEvent: NodeReader = ({ draft, roots }, element, common) => {
  const { messageRef, signalRef } = element.eventDefinitions?.[0] ?? element;
  const reference = messageRef ?? signalRef;
  const event = (reference && (roots.get(reference)?.name ?? reference)) || common.id;
  return draft.add({ ...common, type: 'WAIT', event });
};

const waitForTime: NodeReader = ({ draft }, element, common) => {
  const { timeDuration, timeDate, timeCycle } = element.eventDefinitions![0]!;
  const node = draft.add({ ...common, type: 'WAIT', seconds: secondsIn(timeDuration?.body) });
  if (node.seconds === undefined) {
    const value = quoted((timeDuration ?? timeDate ?? timeCycle)?.body ?? '');
    draft.unsettle(node, say('bpmn.timer', { step: titleOf(node), value }));
  }
  return node;
};

const callActivity: NodeReader = (reading, element, common) => {
  const [zeebe] = extensionsOf(element, 'calledElement');
  const code = zeebe?.processId ?? element.calledElement?.trim();
  if (!code || isExpression(code)) return placeholder(reading, element, common);
  const pinned = zeebe?.versionTag ?? vendorAttribute(element, 'calledElementVersion') ?? '';
  const version = /^\d+$/.test(pinned) ? pinned : undefined;
  const subprocessDefinition = `${code}:${version ?? 1}`;
  const node = reading.draft.add({ ...common, type: 'SUBPROCESS', subprocessDefinition });
  if (!version) reading.draft.unsettle(node, say('bpmn.version', { step: titleOf(node), code }));
  return node;
};

const otherGateway: NodeReader = ({ draft }, element, common) => {
  const node = draft.add({ ...common, type: 'EXCLUSIVE_GATEWAY' });
  draft.unsettle(node, say('bpmn.gateway', { step: titleOf(node), kind: kindOf(element) }));
  return node;
};

const passage: NodeReader = (reading, element, { id, name }) => {
  reading.draft.inform(say('bpmn.left-out', { step: name ?? id, kind: kindOf(element) }), id);
  return addPassage(reading, id, name);
};

const plain =
  (type: 'EXCLUSIVE_GATEWAY' | 'PARALLEL_GATEWAY_FORK' | 'INCLUSIVE_GATEWAY_FORK'): NodeReader =>
  ({ draft }, _element, common) =>
    draft.add({ ...common, type });

const start: NodeReader = (reading, element, common) => {
  const node = reading.draft.add({ ...common, type: 'START' });
  if (triggerOf(element) !== 'none') {
    reading.draft.inform(say('bpmn.start-trigger', { step: titleOf(node) }), node.id);
  }
  return node;
};

/** By tag, or by tag and trigger. A parallel or inclusive gateway becomes a join later, once its edges are known. */
const READERS = new Map<string, NodeReader>(
  Object.entries({
    startEvent: start,
    endEvent: readEnd,
    userTask,
    task: plainTask,
    manualTask: plainTask,
    serviceTask: action,
    sendTask: action,
    scriptTask: logic,
    businessRuleTask: logic,
    receiveTask: waitForEvent,
    callActivity,
    exclusiveGateway: plain('EXCLUSIVE_GATEWAY'),
    parallelGateway: plain('PARALLEL_GATEWAY_FORK'),
    inclusiveGateway: plain('INCLUSIVE_GATEWAY_FORK'),
    eventBasedGateway: otherGateway,
    complexGateway: otherGateway,
    'intermediateCatchEvent timer': waitForTime,
    'intermediateCatchEvent message': waitForEvent,
    'intermediateCatchEvent signal': waitForEvent,
    'intermediateCatchEvent link': passage,
    'intermediateThrowEvent link': passage,
    'intermediateThrowEvent none': passage,
    'intermediateThrowEvent message': action,
    'intermediateThrowEvent signal': action,
  }),
);

/** Adds the node for a task, gateway or event. */
export function addNode(reading: Reading, element: Element, id: string): FlowNode {
  const kind = kindOf(element);
  const read = READERS.get(kind) ?? READERS.get(`${kind} ${triggerOf(element)}`) ?? placeholder;
  const node = read(reading, element, { id, name: nameOf(element) });
  for (const name of resultsOf(element)) reading.decided.add(name);
  return node;
}
