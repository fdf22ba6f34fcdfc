import { expect, test } from 'vitest';
import { sketch } from '../../support/sketch.ts';
import { field, trace } from './trace.ts';

const form = [field('edit'), field('read'), field('hide')];
const simple = (more?) =>
  trace(
    sketch('start -> a -> b -> end', {
      form,
      nodes: { a: { fields: { edit: 'EDIT', hide: 'HIDE' } } },
      ...more,
    }),
    {
      form: { read: 1, hide: 1 },
    },
  );
const approve = { type: 'approve', taskId: 't1', actor: 'a' };

test('a vote may change only the fields that its step can edit', async () => {
  const run = await simple();
  expect(await run.approve('a', { read: 2 })).toBe('field-not-editable');
  expect(await run.approve('a', { edit: 2, hide: null })).toBe('field-not-editable');
  for (const bad of [
    { edit: 'abc' },
    { other: 1 },
    JSON.parse('{"__proto__":1}'),
    [],
    null,
    'text',
  ]) {
    expect(await run.approve('a', bad)).toBe('invalid-form');
  }
  expect(await run.approve('a', { edit: '2', read: '1' })).toBe('b');
  expect(run.instance.form).toEqual({ edit: 2, read: 1, hide: 1 });
});

test('only the assignee of an open task can answer it', async () => {
  const run = await simple();
  expect(await run.send({ ...approve, actor: 'b' })).toBe('not-assignee');
  for (const taskId of ['t2', 't01', 'length', ''])
    expect(await run.send({ ...approve, taskId })).toBe('task-not-found');
});

test.each([
  [undefined, 'WITHDRAWN', 'WITHDRAWN'],
  ['BEFORE_FIRST_APPROVAL', 'WITHDRAWN', 'withdraw-not-allowed'],
  ['NEVER', 'withdraw-not-allowed', 'withdraw-not-allowed'],
])(
  'withdrawing under %s gives %s at first and %s after an approval',
  async (withdraw, first, later) => {
    const settings = { settings: { withdraw } };
    expect(await (await simple(settings)).withdraw()).toBe(first);
    const run = await simple(settings);
    await run.approve('a');
    expect(await run.withdraw('b')).toBe('not-applicant');
    expect(await run.commands('ann')).toEqual(later === 'WITHDRAWN' ? ['withdraw'] : []);
    expect(await run.withdraw()).toBe(later);
  },
);

test('an administrator who is not in the directory can cancel, once', async () => {
  const run = await simple();
  expect(await run.commands('ghost', { administrator: true })).toEqual(['reassign', 'cancel']);
  expect(await run.send({ type: 'cancel', actor: 'ghost' })).toBe('REJECTED cancelled');
  expect(await run.send({ type: 'cancel', actor: 'ghost' })).toBe('instance-not-pending');
  expect(await run.tick(1)).toBe('REJECTED cancelled');
});

test('an action key is spent only by a command that succeeds, and then fits no other', async () => {
  const run = await simple();
  const actionKey = '__proto__';
  expect(await run.send({ ...approve, actionKey, form: { read: 5 } })).toBe('field-not-editable');
  expect(await run.send({ ...approve, actionKey, form: { edit: 1, read: 1 } })).toBe('b');
  await run.approve('b');
  expect(await run.send({ form: { read: 1, edit: 1 }, actionKey, ...approve })).toBe('APPROVED');
  expect(run.events).toEqual([]);
  expect(await run.send({ ...approve, actionKey, form: { edit: 2, read: 1 } })).toBe(
    'action-key-reused',
  );
  expect(await run.send({ ...approve, actionKey, type: 'reject' })).toBe('action-key-reused');
});

const circular = { form: {} };
circular.form.self = circular;

test.each([
  [null, 'The document must be'],
  ['approve', 'The document must be'],
  [{ ...approve, now: 0, type: 'constructor' }, 'type must be one of approve'],
  [approve, 'now is missing'],
  [{ ...approve, now: NaN }, 'now must be of type number'],
  [{ ...approve, now: new Date(0) }, 'now must be of type number'],
  [{ ...approve, now: 1n }, 'BigInt'],
  [{ ...approve, now: 0, actor: 7 }, 'actor must be of type string'],
  [{ ...approve, now: 0, taskId: undefined }, 'taskId is missing'],
  [{ ...approve, now: 0, from: { edit: 1 } }, 'from is not a known'],
  [{ ...approve, now: 0, type: 'transfer', to: 'x', form: {} }, 'form is not a known'],
  [{ ...approve, now: 0, actionKey: 'k', ...circular }, 'nested more than'],
])('malformed command %# is refused with its cause', async (command, cause) => {
  const { engine, instance } = await simple();
  const { error } = await engine.apply(instance, command);
  expect(error).toMatchObject({ code: 'invalid-command', message: expect.stringContaining(cause) });
});

test('a start is refused for a malformed request, an unknown flow or an applicant who cannot apply', async () => {
  const { engine } = await trace(sketch('start -> a -> end'), {
    people: [{ id: 'gone', active: false }],
  });
  const request = { id: 'r', code: 'test', version: 1, applicant: 'ann', now: 0 };
  const codeOf = async (more) => (await engine.start({ ...request, ...more })).error?.code;
  expect((await engine.start(null)).error.code).toBe('invalid-command');
  expect((await engine.preview(null)).error.code).toBe('invalid-command');
  expect(await codeOf({ version: '1' })).toBe('invalid-command');
  expect(await codeOf({ meta: circular })).toBe('invalid-command');
  expect(await codeOf({ version: 2 })).toBe('flow-not-found');
  expect(await codeOf({ applicant: 'ghost' })).toBe('unknown-user');
  expect(await codeOf({ applicant: 'gone' })).toBe('inactive-user');
});

test('whatever nesting a start accepts can be stored and read back', async () => {
  const nested = (depth) => JSON.parse(`${'['.repeat(depth)}1${']'.repeat(depth)}`);
  const flow = sketch('start -> a -> end', { form: [field('files', 'custom')] });
  expect((await trace(flow, { form: { files: nested(192) }, meta: nested(199) })).state).toBe('a');
  expect((await trace(flow, { form: { files: nested(199) } })).state).toBe('invalid-form');
});
