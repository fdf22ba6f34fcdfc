import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine, parseInstance } from 'approval-flow-designer/core';
import { INSTANCE_FORMAT_VERSION } from '../../../src/core/model/instance.ts';
import { seeded } from '../../support/random-flow.ts';
import { anyone, openTasks, stored } from './trace.ts';

// The fixtures are frozen: they stand for what hosts have in their databases.
const fixture = (name, version = 1) =>
  readFileSync(new URL(`../../fixtures/format-${version}/${name}.json`, import.meta.url), 'utf8');
const engineFor = (version?) =>
  createEngine({ flows: JSON.parse(fixture('instance-flows', version)), directory: anyone() });
const engine = engineFor();
const text = fixture('instance');
const tick = { type: 'tick', now: 0 };

function nextCommand(instance) {
  const [task] = openTasks(instance);
  return task
    ? { type: 'approve', taskId: task.id, actor: task.assignee, now: 9 }
    : { type: 'complete', waitId: instance.waits[0].id, now: 9 };
}

test.each(Array.from({ length: INSTANCE_FORMAT_VERSION }, (_, index) => index + 1))(
  'a request stored mid-flight in format %i opens and finishes',
  async (version) => {
    const runner = engineFor(version);
    let { instance } = parseInstance(fixture('instance', version));
    const retry = { type: 'approve', taskId: 't1', actor: 'lead', actionKey: 'first', now: 9 };
    expect(await runner.apply(instance, retry)).toEqual({ ok: true, instance, events: [] });
    while (instance.status === 'PENDING')
      ({ instance } = await runner.apply(instance, nextCommand(instance)));
    expect(instance).toMatchObject({
      status: 'APPROVED',
      form: { amount: 6500 },
      meta: { order: 7 },
    });
  },
);

test('a byte-order mark, Windows line ends and another key order change nothing', () => {
  const reversed = JSON.stringify(
    JSON.parse(text),
    (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    '\t',
  );
  expect(parseInstance(`\uFEFF${reversed.replaceAll('\n', '\r\n')}`)).toEqual({
    ok: true,
    instance: JSON.parse(text),
  });
});

test.each([
  ['newer-format', 'formatVersion 2', (instance) => (instance.formatVersion = 2)],
  ['invalid-instance', 'tasks is missing', (instance) => delete instance.tasks],
  [
    'invalid-instance',
    'tasks[0].status must be one of',
    (instance) => (instance.tasks[0].status = 'DONE'),
  ],
  ['invalid-instance', 'status does not agree', (instance) => (instance.status = 'APPROVED')],
  ['invalid-instance', 'form does not agree', (instance) => (instance.form.amount = 1)],
  ['invalid-instance', 'tasks does not agree', (instance) => instance.tasks.pop()],
  [
    'invalid-instance',
    'does not agree',
    (instance) => (openTasks(instance)[0].status = 'APPROVED'),
  ],
  [
    'invalid-instance',
    'does not agree',
    (instance) => (openTasks(instance)[0].assignee = 'intruder'),
  ],
  ['invalid-instance', 'does not agree', (instance) => (instance.subprocesses = [])],
  ['invalid-instance', 'joins[0] does not agree', (instance) => instance.joins[0].expected--],
  [
    'invalid-instance',
    'tasks does not agree',
    (instance) => (instance.tasks.find(({ status }) => status === 'QUEUED').kind = 'signer'),
  ],
  ['invalid-instance', 'waits does not agree', (instance) => (instance.waits = [])],
  ['invalid-instance', 'history[2] does not agree', (instance) => (instance.history[2].after = 2)],
])('damage %# is refused as %s: %s', async (code, cause, damage) => {
  const instance = JSON.parse(text);
  damage(instance);
  const refusal = { ok: false, error: { code, message: expect.stringContaining(cause) } };
  expect(parseInstance(instance)).toMatchObject(refusal);
  expect(await engine.apply(instance, tick)).toMatchObject(refusal);
});

test.each([[undefined], [null], [7], [[]], [''], [text.slice(0, 500)]])(
  'non-instance %# is refused',
  async (value) => {
    expect((await engine.apply(value, tick)).error.code).toBe('invalid-instance');
  },
);

test('an instance that names a node which its flow lacks is refused', async () => {
  const instance = JSON.parse(text.replaceAll('"wait"', '"pause"'));
  expect((await engine.apply(instance, tick)).error.code).toBe('invalid-instance');
});

test('an instance that was damaged in place after the engine made it is refused', async () => {
  const before = JSON.parse(text);
  const { instance } = await engine.apply(before, nextCommand(before));
  instance.tasks = null;
  expect((await engine.apply(instance, tick)).error.code).toBe('invalid-instance');
});

function slots(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]);
}

test('fuzzed instances give a result or a refusal by name, never an exception or a hang', async () => {
  const { pick, below } = seeded(1);
  const outcomes = new Set();
  for (let round = 0; round < Number(process.env.ENGINE_FUZZ ?? 600); round++) {
    let instance = JSON.parse(text);
    const all = slots(
      below(2) ? instance : [instance.tasks, instance.waits, instance.joins, instance.subprocesses],
    );
    const [owner, key] = pick(all);
    const [donor, other] = pick(all);
    const value = pick([
      null,
      -1,
      below(60),
      1e21,
      '',
      '__proto__',
      [],
      {},
      ['sub'],
      donor[other],
      donor[key],
    ]);
    if (below(8) > 0) owner[key] = stored([value])[0];
    else if (Array.isArray(owner)) owner.splice(key, 1);
    else delete owner[key];

    const { id: taskId, assignee: actor } = openTasks(JSON.parse(text))[0];
    const opening = pick([
      { type: 'tick' },
      { type: 'cancel', actor },
      { type: 'return', taskId, actor, to: 'lead' },
    ]);
    let result = await engine.apply(instance, { ...opening, now: 1e9 });
    for (let count = 0; result.ok && (instance = result.instance).status === 'PENDING'; count++) {
      expect(count).toBeLessThan(30);
      result = await engine.apply(instance, nextCommand(instance));
    }
    outcomes.add(result.error?.code ?? instance.status);
  }
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['invalid-instance', 'APPROVED', 'REJECTED']),
  );
});
