import type { Message } from '../../core/messages/message.ts';
import { isoDuration } from '../bpmn/durations.ts';
import { feelLiteral } from './feel.ts';
import type { ProcessModel, Properties, Written } from './model.ts';

/** The elements that stand for one node: where its connections arrive, and where they leave. */
export interface Ends {
  entry: Written;
  exit: Written;
  /** The name and condition of the one connection that leaves. */
  onward?: Properties;
}

export interface Writing {
  model: ProcessModel;
  /** Adds the node's own element, under the node's id and name. */
  add(this: void, type: string, extensions?: object[], properties?: Properties): Written;
  step: string | Message;
  joinsInclusive: boolean;
}

export const mapping = (
  model: ProcessModel,
  kind: 'input' | 'output',
  values: Record<string, string>,
) =>
  model.zeebe('ioMapping', {
    $children: Object.entries(values).map(([target, feel]) =>
      model.zeebe(kind, { source: `=${feel}`, target }),
    ),
  });

export function terminateAfter(model: ProcessModel, event: Written): void {
  const eventDefinitions = [model.create('TerminateEventDefinition')];
  model.connect(event, model.addFor(event, 'end', 'EndEvent', { eventDefinitions }));
}

/** A terminating end cannot set a variable, and a calling process needs one to tell the outcome. */
export const rejectionMark = (model: ProcessModel, reason?: string) =>
  mapping(model, 'output', {
    approval_rejected: 'true',
    ...(reason && { approval_reason: feelLiteral(reason) }),
  });

export function addRejection(model: ProcessModel, owner: Written, role = 'rejected'): Written {
  const extensionElements = model.extensions([rejectionMark(model)]);
  const event = model.addFor(owner, role, 'IntermediateThrowEvent', {
    name: 'Rejected',
    extensionElements,
  });
  terminateAfter(model, event);
  return event;
}

/** Whatever is not shown to be an approval takes the default path, which rejects. */
export function withRejectionPath(model: ProcessModel, entry: Written, passed: string): Ends {
  const exit = model.addFor(entry, 'outcome', 'ExclusiveGateway');
  model.connect(entry, exit);
  exit.default = model.connect(exit, addRejection(model, entry));
  return {
    entry,
    exit,
    onward: { name: 'Approved', conditionExpression: model.expression(`=${passed}`) },
  };
}

export const timerAfter = (model: ProcessModel, seconds: number) => [
  model.create('TimerEventDefinition', { timeDuration: model.expression(isoDuration(seconds)) }),
];

export const addBoundary = (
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
export function withBypass(model: ProcessModel, ends: Ends, boundary: Written): Ends {
  const expiry = model.addFor(ends.entry, 'expired', 'IntermediateThrowEvent', {
    name: 'Time is up',
  });
  const exit = model.addFor(ends.entry, 'passed', 'ExclusiveGateway');
  model.connect(ends.exit, exit, ends.onward);
  model.connect(boundary, expiry, {}, ends.exit);
  model.connect(expiry, exit);
  return { entry: ends.entry, exit };
}
