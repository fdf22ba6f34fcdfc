import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { formAt } from 'approval-flow-designer/core';
import { field, trace, users } from './trace.ts';

const form = [field('x'), field('y')];
const edits = { fields: { x: 'EDIT', y: 'EDIT' } };
const editing = (...ids) => Object.fromEntries(ids.map((id) => [id, edits]));
const PARALLEL = ['start -> a -> fork -> b -> b2 -> join -> z -> end', 'fork -> c -> c2 -> join'];

async function parallel(...approvals) {
  const run = await trace(sketch(PARALLEL, { form, nodes: editing('a', 'b', 'c') }));
  for (const actor of approvals) await run.approve(actor);
  return run;
}

test('a return goes to an earlier step or to the start, and nowhere else', async () => {
  const run = await trace(sketch('start -> a -> b -> c -> d -> end'));
  await run.approve('a');
  await run.approve('b');
  expect(await run.targets('c')).toEqual(['b', 'a', 'start']);
  for (const to of ['c', 'd', 'end', 'nowhere'])
    expect(await run.return('c', to)).toBe('invalid-return-target');
  expect(run.error.message).toBe('The request has not been at a step with the id “nowhere”.');
  expect(await run.return('c', 'a')).toBe('a');
  expect(await run.targets('a')).toEqual(['start']);
  expect(await run.approve('a')).toBe('b');
});

test('a return to a parallel sibling is refused', async () => {
  const run = await parallel('a', 'b', 'c');
  expect(await run.targets('b2')).toEqual(['b', 'a', 'start']);
  expect(await run.return('b2', 'c')).toBe('invalid-return-target');
});

test('a return into a parallel block from outside it is refused', async () => {
  const run = await parallel('a', 'b', 'c', 'b2', 'c2');
  expect(await run.targets('z')).toEqual(['a', 'start']);
  expect(await run.return('z', 'c2')).toBe('invalid-return-target');
});

test('an inclusive block is closed to returns even when only one branch ran', async () => {
  const lines = [
    'start -> a -> some [x == 1] -> b -> join -> z -> end',
    'some [default] -> c -> join',
  ];
  const run = await trace(sketch(lines, { form }));
  await run.approve('a');
  await run.approve('c');
  expect(await run.targets('z')).toEqual(['a', 'start']);
});

test('a return within one branch keeps the other’s arrival, so the join still fires', async () => {
  const run = await parallel('a', 'b', 'c', 'c2');
  expect(await run.return('b2', 'b')).toBe('b');
  await run.approve('b');
  expect(await run.approve('b2')).toBe('z');
});

test('a return to before the fork closes the other branch and forgets its arrival', async () => {
  const open = await parallel('a', 'b');
  expect(await open.return('b2', 'a')).toBe('a');
  const arrived = await parallel('a', 'c', 'c2');
  await arrived.return('b', 'a');
  for (const actor of ['a', 'b', 'b2']) await arrived.approve(actor);
  expect(arrived.state).toBe('c');
});

test('a return within one branch undoes its edits and keeps the other branch’s', async () => {
  for (const order of [
    ['b', 'c'],
    ['c', 'b'],
  ]) {
    const run = await parallel();
    await run.approve('a', { x: 1, y: 1 });
    for (const actor of order) await run.approve(actor, actor === 'b' ? { x: 2, y: 2 } : { y: 3 });
    await run.return('b2', 'b');
    expect(run.instance.form).toEqual({ x: 1, y: 3 });
    await run.return('c2', 'c');
    expect(run.instance.form).toEqual({ x: 1, y: 1 });
  }
});

test('a step whose other limb has been joined with an outside branch is not a target', async () => {
  const run = await trace(
    sketch([
      'start -> fork -> a -> fork2 -> b -> end',
      'fork2 -> c -> join -> z -> end',
      'fork -> d -> join',
    ]),
  );
  for (const actor of ['a', 'c']) await run.approve(actor);
  expect(await run.targets('b')).toEqual(['a', 'start']);
  await run.approve('d');
  expect(await run.targets('b')).toEqual(['start']);
});

test('a return to a step with several approvers asks them all again, with no votes kept', async () => {
  const run = await trace(
    sketch('start -> board -> z -> end', { nodes: { board: { approvers: users('a', 'b') } } }),
  );
  await run.approve('a');
  await run.approve('b');
  expect(await run.return('z', 'board')).toBe('a b');
  expect(await run.approve('a')).toBe('b');
  expect(run.instance.tasks.map(({ undone }) => undone)).toEqual([
    true,
    true,
    true,
    undefined,
    undefined,
  ]);
});

test.each(['ALL', 'ANY', 'SEQUENTIAL', 'RATIO'])(
  'when one of several signers under %s returns to the applicant, only resubmitting moves on',
  async (strategy) => {
    const board = { approvers: users('a', 'b'), strategy, ratio: 0.5 };
    const run = await trace(sketch('start -> board -> z -> end', { nodes: { board } }));
    expect(await run.resubmit()).toBe('not-returned');
    expect(await run.return('a', 'start')).toBe('ann');
    expect(await run.approve('b')).toBe('task-not-pending');
    expect(await run.approve('ann')).toBe('resubmit-only');
    expect(await run.reassign('ann', 'x')).toBe('resubmit-only');
    expect(await run.resubmit({}, 'a')).toBe('not-applicant');
    expect(await run.commands('ann')).toEqual(['resubmit', 'withdraw']);
    expect(await run.resubmit()).toBe(strategy === 'SEQUENTIAL' ? 'a' : 'a b');
  },
);

test('resubmitting replaces the whole form and routes afresh, and a later return restores that form', async () => {
  const lines = ['start -> split [x == 1] -> a -> b -> end', 'split [default] -> c -> d -> end'];
  const run = await trace(sketch(lines, { form, nodes: editing('a', 'c') }), {
    form: { x: 1, y: 1 },
  });
  await run.approve('a', { y: 5 });
  await run.return('b', 'start');
  expect(run.instance.form).toEqual({ x: 1, y: 1 });
  expect(await run.resubmit({ x: 2 })).toBe('c');
  await run.approve('c', { x: 9 });
  expect(await run.targets('d')).toEqual(['c', 'start']);
  await run.return('d', 'start');
  expect(run.instance.form).toEqual({ x: 2, y: null });
});

test('in a loop, a return goes to the latest lap and keeps the edits of earlier ones', async () => {
  const lines = ['start -> a -> b -> split [x == 1] -> a', 'split [default] -> end'];
  const run = await trace(sketch(lines, { form, nodes: editing('a') }));
  await run.approve('a', { x: 1 });
  await run.approve('b');
  await run.approve('a', { x: 2 });
  expect(await run.targets('b')).toEqual(['a', 'start']);
  await run.return('b', 'a');
  expect(run.instance.form.x).toBe(1);
});

test('a step that no person decided is not a target', async () => {
  const nodes = {
    ann: { whenApplicant: 'SKIP' },
    again: { approvers: users('a'), whenRepeated: 'SKIP' },
    timed: { timers: [{ afterSeconds: 1, do: 'APPROVE' }] },
  };
  const run = await trace(sketch('start -> a -> ann -> again -> timed -> z -> end', { nodes }));
  await run.approve('a');
  await run.tick(1000);
  expect(await run.targets('z')).toEqual(['a', 'start']);
});

test('a return never crosses an action that has started, on this branch or beside it', async () => {
  const nodes = { action: { action: 'pay' } };
  const run = await trace(sketch('start -> a -> action -> b -> c -> end', { nodes }));
  await run.approve('a');
  await run.complete('action');
  expect(await run.commands('b')).toEqual(['approve', 'reject', 'transfer', 'addSigner']);
  await run.approve('b');
  expect(await run.targets('c')).toEqual(['b']);

  const beside = await trace(
    sketch(['start -> a -> fork -> b -> c -> end', 'fork -> d -> action -> end'], { nodes }),
  );
  await beside.approve('a');
  await beside.approve('b');
  expect(await beside.targets('c')).toEqual(['b', 'a', 'start']);
  await beside.approve('d');
  expect(await beside.targets('c')).toEqual(['b']);
});

test('a return closes a wait beside it, with its timer', async () => {
  const run = await trace(
    sketch(['start -> fork -> a -> end', 'fork -> wait -> end'], {
      nodes: { wait: { seconds: 5 } },
    }),
  );
  await run.return('a', 'start');
  expect(await run.tick(9000)).toBe('ann');
});

const sub = { subprocessDefinition: 'child:1' };

test('a return inside a subprocess, or out of it, undoes the edits made there', async () => {
  const child = sketch('start -> a -> q -> end', {
    code: 'child',
    form: [field('x'), field('own')],
    nodes: { a: { approvers: users('p'), fields: { x: 'EDIT', own: 'EDIT' } } },
  });
  const parent = sketch('start -> a -> sub -> z -> end', { form, nodes: { sub } });
  const run = await trace([parent, child], { form: { x: 1 } });
  const innerForm = () => formAt(run.instance.history, run.instance.history.length, ['sub']);
  await run.approve('a');
  await run.approve('p', { x: 2, own: 2 });
  expect(innerForm()).toEqual({ x: 2, own: 2 });
  expect(await run.targets('q')).toEqual(['sub/a', 'a', 'start']);
  expect(await run.return('q', 'a')).toBe('p');
  expect(innerForm()).toEqual({ x: 1, own: null });
  await run.approve('p', { x: 3 });
  expect(await run.return('q', 'a', [])).toBe('a');
  expect(run.instance).toMatchObject({ form: { x: 1 }, subprocesses: [] });
  for (const actor of ['a', 'p', 'q']) await run.approve(actor);
  expect(await run.targets('z')).toEqual(['a', 'start']);
});

test('an action inside a finished subprocess bars a return across it', async () => {
  const child = sketch('start -> action -> end', {
    code: 'child',
    nodes: { action: { action: 'pay' } },
  });
  const run = await trace([sketch('start -> a -> sub -> z -> end', { nodes: { sub } }), child]);
  await run.approve('a');
  await run.complete('action');
  expect(await run.targets('z')).toEqual([]);
});
