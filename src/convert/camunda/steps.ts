import type { Message } from '../../core/messages/message.ts';
import { readFlowReference } from '../../core/model/flow.ts';
import {
  taskSettings,
  type NodeOf,
  type NodeType,
  type TaskNode,
  type Timer,
} from '../../core/model/node.ts';
import { isoDuration } from '../bpmn/durations.ts';
import { say } from '../messages.ts';
import { feelLiteral } from './feel.ts';
import { xmlName, type ProcessModel, type Properties, type Written } from './model.ts';
import { askedIn, peopleOf, variablesFor, voteRules } from './people.ts';

/** The elements that stand for one node: where its connections arrive, and where they leave. */
export interface Ends {
  entry: Written;
  exit: Written;
  /** The name and condition of the one connection that leaves. */
  onward?: Properties;
}

interface Writing {
  model: ProcessModel;
  /** Adds the node's own element, under the node's id and name. */
  add(this: void, type: string, extensions?: object[], properties?: Properties): Written;
  step: string | Message;
  joinsInclusive: boolean;
}

const single = (element: Written): Ends => ({ entry: element, exit: element });
const plain =
  (type: string) =>
  (_node: unknown, { add }: Writing) =>
    single(add(type));

const mapping = (model: ProcessModel, kind: 'input' | 'output', values: Record<string, string>) =>
  model.zeebe('ioMapping', {
    $children: Object.entries(values).map(([target, feel]) =>
      model.zeebe(kind, { source: `=${feel}`, target }),
    ),
  });

function terminateAfter(model: ProcessModel, event: Written): void {
  const eventDefinitions = [model.create('TerminateEventDefinition')];
  model.connect(event, model.addFor(event, 'end', 'EndEvent', { eventDefinitions }));
}

/** A terminating end cannot set a variable, and a calling process needs one to tell the outcome. */
const rejectionMark = (model: ProcessModel, reason?: string) =>
  mapping(model, 'output', {
    approval_rejected: 'true',
    ...(reason && { approval_reason: feelLiteral(reason) }),
  });

function addRejection(model: ProcessModel, owner: Written, role = 'rejected'): Written {
  const extensionElements = model.extensions([rejectionMark(model)]);
  const event = model.addFor(owner, role, 'IntermediateThrowEvent', {
    name: 'Rejected',
    extensionElements,
  });
  terminateAfter(model, event);
  return event;
}

/** Whatever is not shown to be an approval takes the default path, which rejects. */
function withRejectionPath(model: ProcessModel, entry: Written, passed: string): Ends {
  const exit = model.addFor(entry, 'outcome', 'ExclusiveGateway');
  model.connect(entry, exit);
  exit.default = model.connect(exit, addRejection(model, entry));
  return {
    entry,
    exit,
    onward: { name: 'Approved', conditionExpression: model.expression(`=${passed}`) },
  };
}

const timerAfter = (model: ProcessModel, seconds: number) => [
  model.create('TimerEventDefinition', { timeDuration: model.expression(isoDuration(seconds)) }),
];

const addBoundary = (
  model: ProcessModel,
  host: Written,
  seconds: number,
  cancelActivity: boolean,
) =>
  model.addFor(host, 'timer', 'BoundaryEvent', {
    attachedToRef: host,
    cancelActivity,
    eventDefinitions: timerAfter(model, seconds),
  });

/** Lets a second path leave a step by the step's one connection. */
function withBypass(model: ProcessModel, ends: Ends, boundary: Written): Ends {
  const expiry = model.addFor(ends.entry, 'expired', 'IntermediateThrowEvent', {
    name: 'Time is up',
  });
  const exit = model.addFor(ends.entry, 'passed', 'ExclusiveGateway');
  model.connect(ends.exit, exit, ends.onward);
  model.connect(boundary, expiry, {}, ends.exit);
  model.connect(expiry, exit);
  return { entry: ends.entry, exit };
}

function withTimer({ model, step }: Writing, id: string, ends: Ends, timer: Timer): Ends {
  const decides = timer.do === 'APPROVE' || timer.do === 'REJECT';
  const boundary = addBoundary(model, ends.entry, timer.afterSeconds, decides);
  if (timer.do === 'APPROVE') return withBypass(model, ends, boundary);
  const type = `approval-${timer.do.toLowerCase()}`;
  const job = model.extensions([model.zeebe('taskDefinition', { type })]);
  const target = decides
    ? addRejection(model, ends.entry, 'overdue')
    : model.addFor(ends.entry, timer.do.toLowerCase(), 'EndEvent', {
        name: timer.do === 'REMIND' ? 'Remind' : 'Escalate',
        eventDefinitions: [model.create('MessageEventDefinition')],
        extensionElements: job,
      });
  model.connect(boundary, target, {}, ends.exit);
  if (!decides) model.note(say('bpmn.host-worker', { step, type }), id);
  return ends;
}

function notePeople({ model, step }: Writing, id: string, variables: string[]): void {
  if (variables.length > 0) model.note(say('bpmn.host-people', { step, variables }), id);
}

function writeTask(task: TaskNode, writing: Writing): Ends {
  const { model, add, step } = writing;
  const { strategy, whenApplicant, whenRepeated } = taskSettings(task);
  const { id, approvers = [], fallback = [], timers = [], fields = {} } = task;
  const votes = `approval_votes_${xmlName(id.replace(/[.-]/g, ' $&'))}`;
  const { passed, decided } = voteRules(task, votes);
  const loop = model.zeebe('loopCharacteristics', {
    inputCollection: `=${askedIn(task)}`,
    inputElement: 'approval_assignee',
    outputCollection: votes,
    outputElement: '=approval_vote',
  });
  const extensions = [
    model.zeebe('userTask'),
    model.zeebe('assignmentDefinition', { assignee: '=approval_assignee' }),
    model.zeebe('formDefinition', { externalReference: 'approval' }),
  ];
  const entry = add('UserTask', extensions, {
    loopCharacteristics: model.create('MultiInstanceLoopCharacteristics', {
      isSequential: strategy === 'SEQUENTIAL',
      completionCondition: model.expression(`=${decided}`),
      extensionElements: model.extensions([loop]),
    }),
  });
  const leader = whenApplicant === 'REPLACE' ? [{ type: 'LEADER' }] : [];
  notePeople(writing, id, variablesFor([...approvers, ...fallback, ...leader]));
  if (whenRepeated === 'SKIP') model.note(say('bpmn.lost-repeated', { step }), id, true);
  if (Object.values(fields).some((access) => access !== 'READ'))
    model.note(say('bpmn.lost-access', { step }), id);
  if (timers.length > 0 && strategy === 'SEQUENTIAL')
    model.note(say('bpmn.lost-timers', { step }), id, true);
  // A bypass moves the exit, so it comes after the timers that branch off before it.
  const ordered = timers.toSorted(
    (a, b) => Number(a.do === 'APPROVE') - Number(b.do === 'APPROVE'),
  );
  return ordered.reduce(
    (ends, timer) => withTimer(writing, id, ends, timer),
    withRejectionPath(model, entry, passed),
  );
}

function writeWait({ id, seconds, event }: NodeOf<'WAIT'>, { model, add, step }: Writing): Ends {
  if (!event?.trim()) {
    return single(
      add('IntermediateCatchEvent', [], { eventDefinitions: timerAfter(model, seconds!) }),
    );
  }
  if (!model.messages.has(event)) {
    const extensionElements = model.extensions([
      model.zeebe('subscription', { correlationKey: '=approval_request' }),
    ]);
    const messageId = model.claimId(`message_${model.messages.size + 1}`);
    model.messages.set(
      event,
      model.create('Message', { id: messageId, name: constant(event), extensionElements }),
    );
  }
  model.note(say('bpmn.host-message', { step, event }), id);
  const ends = single(add('ReceiveTask', [], { messageRef: model.messages.get(event) }));
  return seconds ? withBypass(model, ends, addBoundary(model, ends.entry, seconds, true)) : ends;
}

/** Zeebe would run a setting that begins with `=` as an expression. */
const constant = (text: string) =>
  text.trimStart().startsWith('=') ? `=${feelLiteral(text)}` : text;

export const NODE_WRITERS: { [Type in NodeType]: (node: NodeOf<Type>, writing: Writing) => Ends } =
  {
    START: plain('StartEvent'),
    END: plain('EndEvent'),
    EXCLUSIVE_GATEWAY: plain('ExclusiveGateway'),
    PARALLEL_GATEWAY_FORK: plain('ParallelGateway'),
    INCLUSIVE_GATEWAY_FORK: plain('InclusiveGateway'),
    PARALLEL_GATEWAY_JOIN: (_node, { add, joinsInclusive }) =>
      single(add(joinsInclusive ? 'InclusiveGateway' : 'ParallelGateway')),
    TASK: writeTask,
    WAIT: writeWait,
    SUBPROCESS({ id, subprocessDefinition }, { model, add, step }) {
      const { code, version } = readFlowReference(subprocessDefinition)!;
      const called = model.zeebe('calledElement', {
        processId: xmlName(code),
        propagateAllChildVariables: 'true',
        bindingType: 'versionTag',
        versionTag: String(version),
      });
      model.note(say('bpmn.host-process', { step, code }), id);
      return withRejectionPath(model, add('CallActivity', [called]), 'approval_rejected != true');
    },
    CC({ id, recipients = [] }, writing) {
      const { model, add, step } = writing;
      const type = 'approval-notify';
      notePeople(writing, id, variablesFor(recipients));
      model.note(say('bpmn.host-worker', { step, type }), id);
      const input = mapping(model, 'input', { approval_recipients: peopleOf(recipients) });
      return single(add('SendTask', [model.zeebe('taskDefinition', { type }), input]));
    },
    ACTION({ id, action: type = '', retries = 0, errorField }, { model, add, step }) {
      model.note(say('bpmn.host-worker', { step, type }), id);
      model.note(say('bpmn.lost-failure', { step }), id, Boolean(errorField));
      const job = model.zeebe('taskDefinition', {
        type: constant(type),
        retries: String(retries + 1),
      });
      return single(add('ServiceTask', [job]));
    },
    REJECT({ reason }, { model, add }) {
      const event = add('IntermediateThrowEvent', [rejectionMark(model, reason)]);
      terminateAfter(model, event);
      return single(event);
    },
  };

export function writeNode<Type extends NodeType>(node: NodeOf<Type>, writing: Writing): Ends {
  return NODE_WRITERS[node.type as Type](node, writing);
}
