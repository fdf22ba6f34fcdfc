import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { createEngine, formAt } from 'approval-flow-designer/core';
import { executionFlow } from '../../../demo/samples/execution.ts';
import { anyone, field, trace, users } from './trace.ts';

const expense = (director = {}, version = 1) =>
  sketch(
    [
      'start -> lead -> split [amount > 5000] -> director -> merge -> end',
      'split [default] -> clerk -> merge',
    ],
    {
      version,
      form: [field('amount', 'number', { required: true })],
      nodes: {
        lead: { fields: { amount: 'EDIT' } },
        director: { approvers: users('d1', 'd2'), ...director },
      },
    },
  );

async function pastLead(amount, director?) {
  const run = await trace(expense(director), { form: { amount } });
  await run.approve('lead');
  return run;
}

test('4,000 and 6,000 reach different steps, and the history names each branch', async () => {
  const runs = [await pastLead(4000), await pastLead(6000)];
  expect(runs.map(({ state }) => state)).toEqual(['clerk', 'd1 d2']);
  expect(runs.map((run) => run.entries('branched')[0].taken)).toEqual([
    ['split-clerk'],
    ['split-director'],
  ]);
});

test('under ANY, one approval passes the step and closes the other task', async () => {
  const run = await pastLead(6000, { strategy: 'ANY' });
  expect(await run.approve('d2')).toBe('APPROVED');
  expect(run.instance.tasks[1]).toMatchObject({ assignee: 'd1', status: 'CANCELLED' });
});

test('under ALL, one rejection rejects the request at once', async () => {
  expect(await (await pastLead(6000)).reject('d1')).toBe('REJECTED rejected');
});

test('a double click gives one vote and one set of next tasks', async () => {
  const run = await trace(expense(), { form: { amount: 6000 } });
  const click = { type: 'approve', taskId: 't1', actor: 'lead', actionKey: 'click' };
  await run.send(click);
  const once = run.instance;
  expect(await run.send({ ...click, now: 99 })).toBe('d1 d2');
  expect([run.instance, run.events]).toEqual([once, []]);
  expect(await run.send({ ...click, actionKey: undefined })).toBe('task-not-pending');
});

test('of two signers at once, the loser of the swap retries and both votes count', async () => {
  const run = await pastLead(6000);
  const rival = await run.engine.apply(run.instance, {
    type: 'approve',
    taskId: 't3',
    actor: 'd2',
    now: 0,
  });
  await run.approve('d1');
  expect(rival.instance.revision).toBe(run.instance.revision);
  expect(await run.approve('d2')).toBe('APPROVED');
});

test('a return puts the form back as it was on entering the step', async () => {
  const run = await trace(expense(), { form: { amount: 4000 } });
  await run.approve('lead', { amount: 6000 });
  await run.return('d1', 'lead');
  expect(run.instance.form).toEqual({ amount: 4000 });
  expect(await run.approve('lead')).toBe('clerk');
});

test('a request started on version 1 finishes on it after version 2 is published', async () => {
  const { instance } = await trace(expense(), { form: { amount: 6000 } });
  const engine = createEngine({
    flows: [expense({ approvers: users('new') }, 2), expense()],
    directory: anyone(),
  });
  const { events } = await engine.apply(instance, {
    type: 'approve',
    taskId: 't1',
    actor: 'lead',
    now: 1,
  });
  expect(events.map(({ task }) => task.assignee)).toEqual(['lead', 'd1', 'd2']);
});

test('the history tells who did what, when, with which comment and form', async () => {
  const run = await trace(expense(), { form: { amount: 6000 } });
  await run.send({
    type: 'approve',
    taskId: 't1',
    actor: 'lead',
    now: 5,
    comment: 'Less',
    form: { amount: 4000 },
  });
  const { history } = run.instance;
  expect(history.map(({ type, nodeId }) => `${type} ${nodeId ?? ''}`.trim())).toEqual([
    'started',
    'entered start',
    'entered lead',
    'assigned lead',
    'task-opened lead',
    'form-changed lead',
    'voted lead',
    'step-decided lead',
    'entered split',
    'branched split',
    'entered clerk',
    'assigned clerk',
    'task-opened clerk',
  ]);
  expect(history[6]).toMatchObject({ at: 5, actor: 'lead', vote: 'APPROVED', comment: 'Less' });
  expect([formAt(history, 4), formAt(history, 6)]).toEqual([{ amount: 6000 }, { amount: 4000 }]);
});

test.each([
  [3, 'APPROVED'],
  [4, 'REJECTED The export failed four times'],
])('the review and execute sample, after %i failures, ends %s', async (failures, state) => {
  const run = await trace(executionFlow, { form: { job: 'Orders' } });
  expect(await run.approve('boss')).toBe('@execute');
  for (let count = 0; count < failures; count++) await run.fail('execute', 'Disk full');
  if (run.state === '@execute') await run.complete('execute');
  expect(run.state).toBe(state);
});
