import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { HOUR, trace, users } from './trace.ts';

const after = (hours, action) => ({ afterSeconds: hours * 3600, do: action });
const people = [
  { id: 'a', leaderId: 'lead' },
  { id: 'lead', leaderId: 'vp' },
];
const timed = (timers, settings?, more = people) =>
  trace(
    sketch('start -> a -> b -> end', { nodes: { a: { timers, ...settings }, b: { timers } } }),
    { people: more },
  );

test('timers fire once each, in order of time, however they are listed', async () => {
  const run = await timed([after(72, 'ESCALATE'), after(24, 'REMIND')]);
  const before = run.instance;
  await run.tick(24 * HOUR - 1);
  expect(run.instance).toBe(before);
  await run.tick(24 * HOUR);
  expect(run.heard()).toEqual(['task.reminded']);
  await run.tick(25 * HOUR);
  expect(run.heard()).toEqual([]);
  expect(run.instance.nextDueAt).toBe(72 * HOUR);
  expect(await run.tick(72 * HOUR)).toBe('lead');
  expect(run.instance.nextDueAt).toBeUndefined();
});

test('a task escalates once, and keeps its clock for later timers', async () => {
  const run = await timed([after(1, 'ESCALATE'), after(2, 'ESCALATE'), after(3, 'REJECT')]);
  await run.tick(HOUR);
  expect(await run.tick(2 * HOUR)).toBe('lead');
  expect(run.heard()).toEqual(['task.reminded']);
  expect(await run.tick(3 * HOUR)).toBe('REJECTED rejected');
});

test.each([
  ['missing', [{ id: 'a' }]],
  ['the applicant', [{ id: 'a', leaderId: 'ann' }]],
  ['inactive', [...people, { id: 'lead', active: false }]],
  ['already asked', [{ id: 'a', leaderId: 'x' }]],
])('an escalation only reminds when the leader is %s', async (_, directory) => {
  const run = await timed([after(1, 'ESCALATE')], { approvers: users('a', 'x') }, directory);
  expect(await run.tick(HOUR)).toBe('a x');
  expect(run.heard()).toEqual(['task.reminded', 'task.reminded']);
});

test('a late tick fires all that is due, and the next step gets its full time', async () => {
  const run = await timed([after(1, 'ESCALATE'), after(2, 'APPROVE'), after(3, 'REJECT')]);
  expect(await run.tick(100 * HOUR)).toBe('b');
  expect(run.heard()).toEqual(['task.closed', 'task.opened']);
  expect(run.instance.nextDueAt).toBe(101 * HOUR);
});

test('reminders are armed anew after a return', async () => {
  const run = await timed([after(24, 'REMIND')]);
  await run.tick(30 * HOUR);
  await run.approve('a');
  await run.return('b', 'a');
  await run.tick(53 * HOUR);
  expect(run.heard()).toEqual([]);
  await run.tick(54 * HOUR);
  expect(run.events).toMatchObject([{ type: 'task.reminded', task: { assignee: 'a' } }]);
});

test('in turn, each person’s clock starts with their turn, and a transfer does not reset it', async () => {
  const run = await timed([after(2, 'REMIND')], {
    approvers: users('a', 'x'),
    strategy: 'SEQUENTIAL',
  });
  await run.tick(HOUR);
  await run.transfer('a', 'y');
  expect(run.instance.nextDueAt).toBe(2 * HOUR);
  await run.approve('y');
  expect(run.instance.nextDueAt).toBe(3 * HOUR);
});

test('a delay too long for any clock can still be stored', async () => {
  const run = await timed([{ afterSeconds: 1e308, do: 'REJECT' }]);
  expect(await run.approve('a')).toBe('b');
});
