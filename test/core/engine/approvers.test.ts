import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { anyone, field, trace, users } from './trace.ts';

const people = [
  { id: 'boss', leaderId: 'vp' },
  { id: 'vp', leaderId: 'ceo' },
  { id: 'ceo', leaderId: 'ceo' },
  { id: 'gone', active: false, roles: ['empty'], delegateId: 'x' },
  { id: 'f1', roles: ['finance'], positions: ['clerk'] },
  { id: 'f2', roles: ['finance'] },
  { id: 'away', delegateId: 'cover' },
  { id: 'cover', delegateId: 'further' },
  { id: 'toAnn', delegateId: 'ann' },
  { id: 'toGone', delegateId: 'gone' },
  { id: 'toGhost', delegateId: 'ghost' },
  { id: 'orphan', leaderId: 'gone' },
];
const role = (id) => ({ type: 'ROLE', id });
const LEADER = { type: 'LEADER' };
const step = (settings, more?) =>
  sketch('start -> step -> end', { nodes: { step: settings }, ...more });

function slowly(directory) {
  return {
    getUser: async (id) => directory.getUser(id),
    findUsers: async (query) => directory.findUsers(query),
  };
}

test.each([
  ['a leader', { approvers: [LEADER] }, 'boss'],
  ['a chain of leaders', { approvers: [{ ...LEADER, levels: 2 }] }, 'boss vp'],
  ['a chain that runs into itself', { approvers: [{ ...LEADER, levels: 1e9 }] }, 'boss vp ceo'],
  [
    'a role and a position, once each',
    { approvers: [role('finance'), { type: 'POSITION', id: 'clerk' }] },
    'f1 f2',
  ],
  ['one empty entry among others', { approvers: [role('empty'), LEADER] }, 'REJECTED no-approver'],
  ['an unknown person', { approvers: users('ghost') }, 'REJECTED no-approver'],
  ['a fallback for one entry', { approvers: users('gone', 'a'), fallback: users('x') }, 'x a'],
  [
    'a fallback that is empty too',
    { approvers: users('gone'), fallback: users('ghost') },
    'REJECTED no-approver',
  ],
  [
    'ANY with one empty entry',
    { approvers: users('gone', 'a'), strategy: 'ANY', fallback: users('x') },
    'a',
  ],
  [
    'ANY with only empty entries',
    { approvers: users('gone', 'ghost'), strategy: 'ANY', fallback: users('x') },
    'x',
  ],
  [
    'nobody, under SKIP',
    { approvers: users('gone'), whenApplicant: 'SKIP' },
    'REJECTED no-approver',
  ],
  ['the applicant among others', { approvers: users('ann', 'a') }, 'a'],
  ['only the applicant', { approvers: users('ann') }, 'boss'],
  ['only the applicant, with a fallback', { approvers: users('ann'), fallback: users('x') }, 'x'],
  [
    'the applicant as their own fallback',
    { approvers: users('ann'), fallback: users('ann') },
    'boss',
  ],
  [
    'only the applicant, under SKIP',
    { approvers: users('ann'), whenApplicant: 'SKIP' },
    'APPROVED',
  ],
  ['only the applicant, under KEEP', { approvers: users('ann'), whenApplicant: 'KEEP' }, 'ann'],
  ['a delegate, one hop', { approvers: users('away') }, 'cover'],
  [
    'delegates who cannot stand in',
    { approvers: users('toAnn', 'toGone', 'toGhost') },
    'toAnn toGone toGhost',
  ],
  ['an applicant who leads themselves', { approvers: [LEADER] }, 'REJECTED no-approver', 'ceo'],
  [
    'an applicant whose leader has left',
    { approvers: users('orphan') },
    'REJECTED no-approver',
    'orphan',
  ],
])(
  '%s: the task and the preview agree, from a slow directory too',
  async (_, settings, state, applicant = 'ann') => {
    for (const directory of [anyone(people), slowly(anyone(people))]) {
      const run = await trace(step(settings), { directory, applicant });
      expect(run.state).toBe(state);
      const { steps } = await run.preview();
      expect(steps[0].assignees).toEqual(run.instance.tasks.map(({ assignee }) => assignee));
    }
  },
);

test('the history says why each person is asked or left out', async () => {
  const run = await trace(step({ approvers: users('gone', 'ann', 'away'), fallback: users('x') }), {
    people,
  });
  const [{ people: asked, omitted }] = run.entries('assigned');
  expect(asked).toEqual([
    { userId: 'x', via: 'fallback', entry: 0 },
    { userId: 'cover', via: 'approver', entry: 2, delegateOf: 'away' },
  ]);
  expect(omitted).toEqual([
    { why: 'inactive', userId: 'gone', via: 'approver', entry: 0 },
    { why: 'nobody', via: 'approver', entry: 0 },
    { why: 'applicant', userId: 'ann', via: 'approver', entry: 1 },
  ]);
});

test('a host’s kind gets its settings and the form, and its people meet the same rules', async () => {
  const flow = step(
    { approvers: [{ type: 'OWNER', params: ['ann', 'gone'] }] },
    { form: [field('project', 'text')] },
  );
  const approverKinds = { OWNER: async ({ params }, { form }) => [...params, form.project] };
  expect((await trace(flow, { people, approverKinds, form: { project: 'away' } })).state).toBe(
    'cover',
  );
  expect((await trace(flow)).state).toBe('invalid-flow');
});

test('nobody can name themselves as approver: at the start, by an edit, on resubmitting, or for a subprocess', async () => {
  const form = [field('who', 'user', { required: true })];
  const child = step({ approvers: [{ type: 'FORM_FIELD', id: 'who' }] }, { form, code: 'child' });
  const parent = sketch('start -> a -> sub -> end', {
    form,
    nodes: { a: { fields: { who: 'EDIT' } }, sub: { subprocessDefinition: 'child:1' } },
  });
  expect((await trace(child, { form: { who: 'ann' } })).state).toBe('invalid-form');
  expect((await trace([parent, child], { form: { who: 'ann' } })).state).toBe('invalid-form');
  const run = await trace([parent, child], { form: { who: 'x' } });
  expect(await run.approve('a', { who: 'ann' })).toBe('invalid-form');
  expect(await run.approve('a', { who: 'y' })).toBe('y');
  await run.return('y', 'start');
  expect(await run.resubmit({ who: 'ann' })).toBe('invalid-form');
});

test('a step asks the directory afresh on re-entry, and a leaver’s task can only be reassigned', async () => {
  const directory = anyone();
  const run = await trace(
    sketch('start -> lead -> b -> end', { nodes: { lead: { approvers: [LEADER] } } }),
    { directory },
  );
  await run.approve('boss');
  Object.assign(directory, anyone([{ id: 'ann', leaderId: 'new' }]));
  expect(await run.return('b', 'lead')).toBe('new');
  Object.assign(directory, anyone([{ id: 'new', active: false }]));
  expect(await run.approve('new')).toBe('inactive-user');
  expect(await run.commands('new')).toEqual([]);
  expect(await run.reassign('new', 'x')).toBe('x');
});

test('a directory that fails changes nothing, and the command can be sent again', async () => {
  const directory = anyone(people);
  const run = await trace(
    sketch('start -> a -> b -> end', { nodes: { b: { approvers: [role('finance')] } } }),
    { directory },
  );
  directory.findUsers = () => Promise.reject(new Error('down'));
  await expect(run.approve('a')).rejects.toThrow('down');
  Object.assign(directory, anyone(people));
  expect(await run.approve('a')).toBe('f1 f2');
});

const again = { approvers: users('a'), whenRepeated: 'SKIP' };
const repeating = (lines, nodes?) =>
  trace(
    sketch(lines, { form: [field('n')], nodes: { again, b: { fields: { n: 'EDIT' } }, ...nodes } }),
  );

test('an approval is carried over under SKIP, unless the form has changed', async () => {
  for (const [edit, state] of [
    [undefined, 'c'],
    [{ n: 1 }, 'a'],
  ]) {
    const run = await repeating('start -> a -> b -> again -> c -> end');
    await run.approve('a');
    expect(await run.approve('b', edit)).toBe(state);
  }
});

test('a carried approval is one vote, and the others are still asked', async () => {
  const run = await repeating('start -> a -> again -> end', {
    again: { ...again, approvers: users('a', 'x') },
  });
  expect(await run.approve('a')).toBe('x');
  expect((await run.preview()).steps[1]).toMatchObject({
    assignees: ['x'],
    people: [{ carriedFrom: 't1' }, {}],
  });
});

test('approvals from before a return are not carried over', async () => {
  const run = await repeating('start -> first -> b -> again -> end', { first: again });
  await run.approve('a');
  expect(await run.return('b', 'first')).toBe('a');
  await run.approve('a');
  await run.return('b', 'start');
  expect(await run.resubmit()).toBe('a');
});

test('approvals from an earlier lap of a loop, or by a timer, are not carried over', async () => {
  const looping = await repeating([
    'start -> again -> a -> split [n == nil] -> again',
    'split [default] -> end',
  ]);
  await looping.approve('a');
  expect(await looping.approve('a')).toBe('a');
  expect(looping.instance.tasks.at(-1).nodeId).toBe('again');
  const timed = await repeating('start -> a -> again -> end', {
    a: { timers: [{ afterSeconds: 1, do: 'APPROVE' }] },
  });
  expect(await timed.tick(1000)).toBe('a');
});

test.for([
  ['the fallback takes their place', users('a', 'b', 'c'), users('x', 'y'), ['x', 'y', 'c']],
  ['a fallback who has voted is not asked twice', users('a', 'b', 'c'), users('a'), ['c']],
  ['the rest of their role is asked', [role('panel')], [], ['c']],
])('when someone has left before their turn, %s', async ([, approvers, fallback, rest]) => {
  const panel = (left?) =>
    ['a', 'b', 'c'].map((id) => ({ id, roles: ['panel'], active: id !== left }));
  const directory = anyone(panel());
  const run = await trace(step({ strategy: 'SEQUENTIAL', approvers, fallback }), { directory });
  Object.assign(directory, anyone(panel('b')));
  await run.approve('a');
  for (const id of rest) {
    expect(run.state).toBe(id);
    await run.approve(id);
  }
  expect(run.state).toBe('APPROVED');
  expect(run.entries('assigned')[1].omitted[0]).toMatchObject({ why: 'inactive', userId: 'b' });
});

test('a turn that nobody can take fails closed', async () => {
  const directory = anyone();
  const run = await trace(step({ strategy: 'SEQUENTIAL', approvers: users('a', 'b') }), {
    directory,
  });
  Object.assign(directory, anyone([{ id: 'b', active: false }]));
  expect(await run.approve('a')).toBe('REJECTED no-approver');
});

test.for([
  [1, 'c'],
  [9000, 'a'],
])(
  'in turn, an approval is carried only if the form is unchanged when its turn comes (%s)',
  async ([amount, next]) => {
    const panel = {
      strategy: 'SEQUENTIAL',
      approvers: users('b', 'a', 'c'),
      whenRepeated: 'SKIP',
      fields: { amount: 'EDIT' },
    };
    const flow = sketch('start -> a -> panel -> end', {
      nodes: { panel },
      form: [field('amount')],
    });
    const run = await trace(flow, { form: { amount: 1 } });
    await run.approve('a');
    expect(await run.approve('b', { amount })).toBe(next);
  },
);

test('an applicant is not made a delegate under another spelling of their id', async () => {
  const known = anyone([{ id: 'a', delegateId: 'ANN' }]);
  const directory = { ...known, getUser: (id) => known.getUser(id.toLowerCase()) };
  expect((await trace(sketch('start -> a -> end'), { directory })).state).toBe('a');
});

test('a request cannot be returned to an applicant who has left', async () => {
  const directory = anyone();
  const run = await trace(sketch('start -> a -> b -> end'), { directory });
  Object.assign(directory, anyone([{ id: 'ann', active: false }]));
  expect(await run.commands('a')).not.toContain('return');
  await run.approve('a');
  expect(await run.targets('b')).toEqual(['a']);
  expect(await run.return('b', 'start')).toBe('invalid-return-target');
  expect(await run.return('b', 'a')).toBe('a');
});
