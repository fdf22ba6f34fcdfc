import { readFlowReference } from '../../core/model/flow.ts';
import type { NodeOf, NodeType } from '../../core/model/node.ts';
import { say } from '../messages.ts';
import { feelLiteral } from './feel.ts';
import { xmlName, type Written } from './model.ts';
import {
  addBoundary,
  mapping,
  rejectionMark,
  terminateAfter,
  timerAfter,
  withBypass,
  withRejectionPath,
  type Ends,
  type Writing,
} from './paths.ts';
import { peopleOf, variablesFor } from './people.ts';
import { notePeople, writeTask } from './task.ts';

const single = (element: Written): Ends => ({ entry: element, exit: element });
const plain =
  (type: string) =>
  (_node: unknown, { add }: Writing) =>
    single(add(type));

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

const NODE_WRITERS: { [Type in NodeType]: (node: NodeOf<Type>, writing: Writing) => Ends } = {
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
