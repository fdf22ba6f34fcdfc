import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { trace, users } from './trace.ts';

const board = (settings, ids = ['a', 'b', 'c', 'd']) =>
  trace(
    sketch('start -> board -> next -> end', {
      nodes: { board: { approvers: users(...ids), ...settings } },
    }),
  );

test.each([
  [{}, '+a +b +c', 'd'],
  [{}, '+a +b +c +d', 'next'],
  [{}, '+a -b', 'REJECTED rejected'],
  [{ veto: false }, '-b', 'REJECTED rejected'],
  [{ strategy: 'ANY' }, '+c', 'next'],
  [{ strategy: 'ANY' }, '-c', 'REJECTED rejected'],
  [{ strategy: 'ANY', veto: false }, '-a -b -c', 'd'],
  [{ strategy: 'ANY', veto: false }, '-a -b -c +d', 'next'],
  [{ strategy: 'ANY', veto: false }, '-a -b -c -d', 'REJECTED rejected'],
  [{ strategy: 'SEQUENTIAL' }, '+a', 'b'],
  [{ strategy: 'SEQUENTIAL' }, '+b', 'task-not-pending'],
  [{ strategy: 'SEQUENTIAL' }, '+a -b', 'REJECTED rejected'],
  [{ strategy: 'SEQUENTIAL' }, '+a +b +c +d', 'next'],
  [{ strategy: 'RATIO', ratio: 0.5 }, '-a', 'b c d'],
  [{ strategy: 'RATIO', ratio: 0.5 }, '-a -b +c +d', 'next'],
  [{ strategy: 'RATIO', ratio: 0.5 }, '-a -b -c', 'REJECTED rejected'],
  [{ strategy: 'RATIO', ratio: 0.5, veto: true }, '-a', 'REJECTED rejected'],
])('with %j, the votes %s leave: %s', async (settings, votes, state) => {
  const run = await board(settings);
  for (const [sign, actor] of votes.split(' '))
    await run[sign === '+' ? 'approve' : 'reject'](actor);
  expect(run.state).toBe(state);
});

test.each([
  [0.6, 5, 3],
  [0.28, 25, 7],
  [0.56, 25, 14],
  [2 / 3, 3, 2],
  [0.67, 3, 3],
])('a ratio of %f among %i passes at exactly %i approvals', async (ratio, total, needed) => {
  const ids = Array.from({ length: total }, (_, index) => `p${index}`);
  const run = await board({ strategy: 'RATIO', ratio }, ids);
  let count = 0;
  while (run.state !== 'next') await run.approve(ids[count++]);
  expect(count).toBe(needed);
});

test('an added signer must approve as well, and does not count towards ANY', async () => {
  const run = await board({ strategy: 'ANY' }, ['a', 'b']);
  expect(await run.addSigner('a', 'x')).toBe('a b x');
  expect(await run.addSigner('a', 'y')).toBe('a b x y');
  expect(await run.approve('x')).toBe('a b y');
  expect(await run.approve('a')).toBe('b y');
  expect(await run.approve('y')).toBe('next');
});

test('an added signer does not change a ratio, and their rejection ends the step', async () => {
  const run = await board({ strategy: 'RATIO', ratio: 0.5 });
  await run.addSigner('a', 'x');
  await run.approve('x');
  expect(await run.approve('a')).toBe('b c d');
  await run.addSigner('b', 'y');
  expect(await run.reject('y')).toBe('REJECTED rejected');
});

test('an added signer who hands the task on is still an added signer', async () => {
  const run = await board({ strategy: 'ANY' }, ['a']);
  await run.addSigner('a', 'x');
  await run.transfer('x', 'y');
  expect(await run.approve('y')).toBe('a');
});

test('in turn, the next person waits for a signer and for whoever was handed the task', async () => {
  const run = await board({ strategy: 'SEQUENTIAL' }, ['a', 'b']);
  expect(await run.transfer('a', 'b')).toBe('already-involved');
  expect(await run.transfer('a', 'x')).toBe('x');
  expect(await run.addSigner('x', 'y')).toBe('x y');
  expect(await run.approve('x')).toBe('y');
  expect(await run.approve('y')).toBe('b');
});

test.each(['transfer', 'addSigner', 'reassign'])(
  '%s brings in only an active outsider',
  async (command) => {
    const run = await trace(
      sketch('start -> board -> end', { nodes: { board: { approvers: users('a', 'b', 'c') } } }),
      { people: [{ id: 'gone', active: false }] },
    );
    await run.approve('c');
    expect(await run[command]('a', 'ann')).toBe('is-applicant');
    expect(await run[command]('a', 'ghost')).toBe('unknown-user');
    expect(await run[command]('a', 'gone')).toBe('inactive-user');
    for (const id of ['a', 'b', 'c']) expect(await run[command]('a', id)).toBe('already-involved');
    expect(await run[command]('a', 'x')).toBe(command === 'addSigner' ? 'a b x' : 'b x');
  },
);

test('a task can be handed back to someone who gave it away', async () => {
  const run = await board({}, ['a']);
  await run.transfer('a', 'x');
  expect(await run.approve('a')).toBe('task-not-pending');
  expect(await run.transfer('x', 'a')).toBe('a');
  expect(await run.approve('a')).toBe('next');
});
