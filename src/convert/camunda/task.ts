import { taskSettings, type TaskNode, type Timer } from '../../core/model/node.ts';
import { say } from '../messages.ts';
import { xmlName } from './model.ts';
import {
  addBoundary,
  addRejection,
  withBypass,
  withRejectionPath,
  type Ends,
  type Writing,
} from './paths.ts';
import { askedIn, variablesFor, voteRules } from './people.ts';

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

export function notePeople({ model, step }: Writing, id: string, variables: string[]): void {
  if (variables.length > 0) model.note(say('bpmn.host-people', { step, variables }), id);
}

/** One user task for each approver, a gateway that counts their votes, and the step’s timers. */
export function writeTask(task: TaskNode, writing: Writing): Ends {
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
