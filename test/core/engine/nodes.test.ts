import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { field, trace, users } from './trace.ts';

const amount = field('amount', 'number', { required: true });
const SIZED = [
  'start -> split [amount > 5000] -> a -> end',
  'split [amount > 100] -> b -> end',
  'split [default] -> c -> end',
];

test.each([
  [6000, 'a'],
  ['250000.00', 'a'],
  [5000, 'b'],
  [100, 'c'],
  ['abc', 'invalid-form'],
  ['', 'invalid-form'],
])('an amount of %j gives %s', async (value, state) => {
  expect((await trace(sketch(SIZED, { form: [amount] }), { form: { amount: value } })).state).toBe(
    state,
  );
});

test('the history has each condition tried, and the branch taken', async () => {
  const run = await trace(sketch(SIZED, { form: [amount] }), { form: { amount: 200 } });
  expect(run.entries('branched')).toMatchObject([
    {
      tried: [
        { edgeId: 'split-a', holds: false },
        { edgeId: 'split-b', holds: true },
      ],
      taken: ['split-b'],
    },
  ]);
});

test('conditions can ask about the applicant', async () => {
  const flow = sketch([
    'start -> split ["it" in applicant.roles] -> a -> end',
    'split [default] -> b -> end',
  ]);
  expect((await trace(flow, { people: [{ id: 'ann', roles: ['it'] }] })).state).toBe('a');
  expect((await trace(flow)).state).toBe('b');
});

test('a condition that cannot be worked out never falls through to the default', async () => {
  const lines = [
    'start -> fork -> a -> split [1 / amount > 1] -> b -> end',
    'split [default] -> end',
    'fork -> c -> end',
  ];
  const run = await trace(sketch(lines, { form: [amount] }), { form: { amount: 0 } });
  expect(await run.approve('a')).toBe('REJECTED condition-error');
});

test('a loop in which nothing waits meets the step limit', async () => {
  const lines = ['start -> merge -> split [amount > 1] -> merge', 'split [default] -> end'];
  const run = await trace(sketch(lines, { form: [amount] }), { form: { amount: 2 } });
  expect(run.state).toBe('REJECTED step-limit');
  expect(run.entries('entered')).toHaveLength(4 + 1001);
});

test('a rejection in one parallel branch closes the tasks, waits and subprocesses of the others', async () => {
  const lines = [
    'start -> fork -> a -> join -> end',
    'fork -> b -> join',
    'fork -> wait -> join',
    'fork -> sub -> join',
    'fork -> join',
  ];
  const nodes = { wait: { seconds: 9 }, sub: { subprocessDefinition: 'child:1' } };
  const run = await trace([
    sketch(lines, { nodes }),
    sketch('start -> c -> end', { code: 'child' }),
  ]);
  expect(run.state).toBe('a b c @wait');
  expect(await run.reject('a')).toBe('REJECTED rejected');
  expect(await run.approve('b')).toBe('task-not-pending');
});

test('finishing an inner join keeps the outer join’s arrivals', async () => {
  const run = await trace(
    sketch([
      'start -> fork -> a -> join -> z -> end',
      'fork -> fork2 -> b -> join2 -> join',
      'fork2 -> c -> join2',
    ]),
  );
  await run.approve('a');
  await run.approve('b');
  expect(run.entries('join-waiting')).toMatchObject([
    { nodeId: 'join', arrived: 1, expected: 2 },
    { nodeId: 'join2' },
  ]);
  expect(await run.approve('c')).toBe('z');
});

test('branches may each run into END, and the last one approves the request', async () => {
  const run = await trace(
    sketch(['start -> fork -> end', 'fork -> a -> end', 'fork -> b -> end']),
    { meta: { order: 7 } },
  );
  expect(await run.approve('a')).toBe('b');
  expect(await run.approve('b')).toBe('APPROVED');
  expect(run.events.at(-1)).toMatchObject({
    type: 'instance.ended',
    instanceId: 'r1',
    meta: { order: 7 },
  });
});

test.each([
  [6000, 'a b'],
  [200, 'b'],
  [1, 'c'],
])('an inclusive fork at %i starts %s, and its join waits for just those', async (value, state) => {
  const lines = [
    'start -> some [amount > 5000] -> a -> join -> z -> end',
    'some [amount > 100] -> b -> join',
    'some [default] -> c -> join',
  ];
  const run = await trace(sketch(lines, { form: [amount] }), { form: { amount: value } });
  const started = state.split(' ');
  while (started.length > 0) {
    expect(run.state).toBe(started.join(' '));
    await run.approve(started.shift());
  }
  expect(run.state).toBe('z');
});

test('a copy goes to active people, once each, and holds nothing up', async () => {
  const nodes = {
    cc: { recipients: users('x', 'ghost', 'x') },
    cc2: { recipients: users('ghost') },
  };
  const run = await trace(sketch('start -> cc -> cc2 -> end', { nodes }));
  expect(run.events).toMatchObject([{ type: 'notice', recipients: ['x'] }, { status: 'APPROVED' }]);
});

test('the host never hears of an action that the same command cancels', async () => {
  const nodes = { action: { action: 'pay' }, reject: { reason: 'Over budget' } };
  const lines = ['start -> fork -> action -> end', 'fork -> reject'];
  const run = await trace(sketch(lines, { nodes }));
  expect(run.state).toBe('REJECTED Over budget');
  expect(run.heard()).toEqual(['instance.ended']);
});

const acting = (settings, lines = 'start -> action -> z -> end') =>
  trace(
    sketch(lines, {
      form: [field('error', 'text'), field('n')],
      nodes: { action: { action: 'pay', ...settings } },
    }),
  );

test('an action is tried again after a failure or a timeout, then fails closed', async () => {
  const run = await acting({ retries: 2, timeoutSeconds: 60 });
  const [first] = run.instance.waits;
  await run.fail('action');
  expect(await run.send({ type: 'complete', waitId: first.id })).toBe('wait-not-pending');
  await run.tick(60_000);
  expect(run.events.at(-1).wait).toMatchObject({ action: 'pay', attempt: 3, visit: first.visit });
  expect(await run.fail('action', 'Bank down')).toBe('REJECTED action-failed');
  expect(run.instance.history.at(-1).explanation.message).toContain('Bank down');
});

test('an error field gets the message, never a blank one, and a later success clears it', async () => {
  const run = await acting({ errorField: 'error' }, [
    'start -> action -> split [error != ""] -> fixer -> action',
    'split [default] -> end',
  ]);
  expect(await run.fail('action', ' ')).toBe('fixer');
  await run.approve('fixer');
  await run.fail('action', 'Bank down');
  expect(run.instance.form.error).toBe('Bank down');
  await run.approve('fixer');
  expect(await run.complete('action')).toBe('APPROVED');
});

test('a wait ends at its time or on its event, whichever comes first', async () => {
  const flow = sketch('start -> wait -> z -> end', {
    form: [field('n')],
    nodes: { wait: { seconds: 5, event: 'signed', fields: { n: 'EDIT' } } },
  });
  expect(await (await trace(flow)).tick(5000)).toBe('z');
  const run = await trace(flow);
  expect(await run.complete('wait', { n: '3' })).toBe('z');
  expect(run.instance.form).toEqual({ n: 3 });
});

const calling = (lines, more?) =>
  sketch(lines, {
    form: [amount],
    ...more,
    nodes: {
      sub: { subprocessDefinition: 'child:1' },
      sub2: { subprocessDefinition: 'child:1' },
      ...more?.nodes,
    },
  });

test('a subprocess holds up only its branch, and its edits write through', async () => {
  const child = sketch('start -> p -> end', {
    code: 'child',
    form: [amount],
    nodes: { p: { fields: { amount: 'EDIT' } } },
  });
  const parent = calling(['start -> fork -> sub -> join -> end', 'fork -> a -> b -> join'], {
    form: [{ ...amount, max: 10 }],
  });
  const run = await trace([parent, child], { form: { amount: 1 } });
  expect(await run.approve('a')).toBe('p b');
  expect(run.instance.tasks[1].path).toEqual(['sub']);
  expect(await run.approve('p', { amount: 11 })).toBe('invalid-form');
  await run.approve('p', { amount: 2 });
  expect(run.instance.form).toEqual({ amount: 2 });
  expect(await run.approve('b')).toBe('APPROVED');
});

test('two calls of one flow keep their joins apart, and a rejection in either rejects the request', async () => {
  const child = sketch(['start -> fork -> p -> join -> r -> end', 'fork -> q -> join'], {
    code: 'child',
  });
  const run = await trace(
    [calling(['start -> fork -> sub -> end', 'fork -> sub2 -> end']), child],
    { form: { amount: 1 } },
  );
  await run.approve('p');
  expect(await run.approve('p')).toBe('q q');
  expect(await run.approve('q')).toBe('q r');
  expect(await run.reject('r')).toBe('REJECTED rejected');
});

test('a value outside the bounds of a subprocess fails closed', async () => {
  const child = sketch('start -> p -> end', { code: 'child', form: [{ ...amount, max: 5 }] });
  const run = await trace([calling('start -> sub -> end'), child], { form: { amount: 6 } });
  expect(run.state).toBe('REJECTED subprocess-form');
});

test('one action’s success does not wipe out another’s failure', async () => {
  const pays = { action: 'pay', errorField: 'error' };
  const flow = sketch(
    [
      'start -> fork -> action1 -> join -> split [error != ""] -> mend -> fork',
      'fork -> action2 -> join',
      'split [default] -> end',
    ],
    { nodes: { action1: pays, action2: pays }, form: [field('error', 'text')] },
  );
  const run = await trace(flow);
  await run.fail('action1', 'No funds');
  expect(await run.complete('action2')).toBe('mend');
  await run.approve('mend');
  await run.complete('action2');
  expect(await run.complete('action1')).toBe('APPROVED');
});
