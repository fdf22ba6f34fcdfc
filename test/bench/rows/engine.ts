import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { Engine as BpmnEngine } from 'bpmn-engine';
import { assign, createActor, createMachine } from 'xstate';
import { createDirectory, createEngine } from 'approval-flow-designer/core';
import { sketch } from '../../support/sketch.ts';
import { USERS } from '../people.ts';
import { plainBpmn } from '../plain-bpmn.ts';
import { faster, figure } from '../report.ts';
import { cpuTime, interleave } from '../timing.ts';

const FORM = { amount: 6000, days: 2 };
const FLOW = sketch(
  [
    'start -> u0 -> split [amount > 5000] -> u1 -> merge -> split2 [days > 10] -> u3 -> merge2 -> end',
    'split [default] -> u2 -> merge',
    'split2 [default] -> merge2',
  ],
  { form: Object.keys(FORM).map((key) => ({ key, label: key, type: 'number', required: true })) },
);

function ourRun() {
  const engine = createEngine({ flows: [FLOW], directory: createDirectory({ users: USERS }) });
  const request = {
    id: 'r',
    code: FLOW.code,
    version: 1,
    applicant: 'applicant',
    form: FORM,
    now: 0,
  };
  return async () => {
    let { instance } = await engine.start(request);
    for (const actor of ['u0', 'u1']) {
      const taskId = instance.tasks.at(-1).id;
      ({ instance } = await engine.apply(instance, { type: 'approve', taskId, actor, now: 1 }));
    }
    return instance.status === 'APPROVED';
  };
}

/** The same ten nodes as states. It checks who approves and logs each approval, and nothing more. */
function xstateRun() {
  const log = assign({ history: ({ context, event }) => [...context.history, event] });
  const task = (actor, target) => ({
    on: { approve: { guard: ({ event }) => event.actor === actor, target, actions: log } },
  });
  const split = (holds, target, otherwise) => ({
    always: [{ guard: ({ context }) => holds(context.form), target }, { target: otherwise }],
  });
  const machine = createMachine({
    context: ({ input }) => ({ form: input, history: [] }),
    initial: 'start',
    states: {
      start: { always: 'u0' },
      u0: task('u0', 'split'),
      split: split(({ amount }) => amount > 5000, 'u1', 'u2'),
      u1: task('u1', 'merge'),
      u2: task('u2', 'merge'),
      merge: { always: 'split2' },
      split2: split(({ days }) => days > 10, 'u3', 'merge2'),
      u3: task('u3', 'merge2'),
      merge2: { always: 'end' },
      end: { type: 'final' },
    },
  });
  return () => {
    const request = createActor(machine, { input: FORM }).start();
    for (const actor of ['u0', 'u1']) request.send({ type: 'approve', actor, now: 1 });
    return request.getSnapshot().status === 'done';
  };
}

async function bpmnEngineRun() {
  const source = plainBpmn(FLOW, (text) => `\${environment.services.${text.split(' ')[0]}()}`);
  const services = { amount: () => FORM.amount > 5000, days: () => FORM.days > 10 };
  const [definition] = await new BpmnEngine({ source }).getDefinitions();
  const sourceContext = definition.context.definitionContext;
  return async () => {
    const approved = [];
    const listener = new EventEmitter().on('wait', (task) => {
      approved.push(task.id);
      task.signal();
    });
    const engine = new BpmnEngine({ sourceContext });
    await Promise.all([engine.waitFor('end'), engine.execute({ listener, services })]);
    return approved.join() === 'u0,u1';
  };
}

function timed(run, repeats) {
  const all = async () => {
    for (let turn = 0; turn < repeats; turn++) assert.ok(await run(), 'The run did not finish.');
  };
  return async () => (await cpuTime(all)) / repeats;
}

export async function* engine() {
  const work = 'Whole runs of a 10-node flow with two approvals';
  const rate = (time) => `${figure(1000 / time)}/s`;
  const contenders = [timed(ourRun(), 2000), timed(xstateRun(), 2000)];
  // V8 is still optimising both during these, and its threads are counted.
  const [oursEarly, xstateEarly] = await interleave(contenders, 9, 3);
  yield faster(`${work}, warming up`, oursEarly, 'XState', xstateEarly, undefined, rate);
  const [ours, xstate] = await interleave(contenders, 25);
  yield faster(work, ours, 'XState', xstate, 2, rate);
  const [bpmnEngine] = await interleave([timed(await bpmnEngineRun(), 20)], 5, 1);
  yield faster(work, ours, 'bpmn-engine', bpmnEngine, undefined, rate);
}
