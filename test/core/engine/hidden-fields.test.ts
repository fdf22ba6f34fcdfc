import { expect, test } from 'vitest';
import { hideFields } from 'approval-flow-designer/core';
import { sketch } from '../../support/sketch.ts';
import { field, stored, trace } from './trace.ts';

const form = [field('pay', 'text'), field('note', 'text')];
const inner = sketch('start -> c -> d -> end', {
  code: 'inner',
  form: [...form, field('own', 'text')],
  nodes: { c: { fields: { own: 'EDIT', pay: 'EDIT' } }, d: { fields: { own: 'HIDE' } } },
});
const outer = sketch('start -> a -> action -> sub -> end', {
  form,
  nodes: {
    a: { fields: { pay: 'HIDE' } },
    action: { action: 'look-up', errorField: 'pay' },
    sub: { subprocessDefinition: 'inner:1' },
  },
});

async function wellUnderWay() {
  const run = await trace([outer, inner], { form: { pay: 'secret 1', note: 'open' } });
  await run.return('a', 'start');
  await run.resubmit({ pay: 'secret 2', note: 'open' });
  await run.approve('a');
  await run.fail('action', 'secret 3');
  expect(await run.approve('c', { pay: 'secret 4', own: 'secret 5' })).toBe('d');
  return run;
}
const secretsIn = (instance) => [...new Set(JSON.stringify(instance).match(/secret \d/g))].sort();

test('no value that a hidden field ever held is left, and the others stay', async () => {
  const { instance } = await wellUnderWay();
  expect(secretsIn(instance)).toHaveLength(5);
  const shown = hideFields(instance, outer, { flows: [inner] });
  expect(secretsIn(shown)).toEqual([]);
  expect(shown.form).toEqual({ note: 'open' });
  expect(shown.tasks).toEqual(instance.tasks);
  expect(shown.history).toHaveLength(instance.history.length);
});

test('leaving out a subprocess’s flow throws, since its hidden fields would stay in', async () => {
  const { instance } = await wellUnderWay();
  expect(() => hideFields(instance, outer)).toThrow('needs inner:1 in “flows”');
});

test('one reader’s access replaces the steps’ own', async () => {
  const { instance } = await wellUnderWay();
  const seenWith = (access) => hideFields(instance, outer, { flows: [inner], access });
  expect(secretsIn(seenWith({ pay: 'HIDE', own: 'READ' }))).toEqual(['secret 5']);
  expect(seenWith({})).toBe(instance);
});

test('a condition that failed does not quote the hidden value', async () => {
  const flow = sketch(
    ['start -> split [date(pay) > date("2027-01-01")] -> a -> end', 'split [default] -> end'],
    { form, nodes: { a: { fields: { pay: 'HIDE' } } } },
  );
  const { instance } = await trace(flow, { form: { pay: 'secret 1' } });
  expect(instance.history.at(-1).explanation.message).toContain('secret 1');
  expect(secretsIn(hideFields(instance, flow))).toEqual([]);
});

test('the engine refuses the copy, even when it lacks nothing', async () => {
  const run = await wellUnderWay();
  const shown = stored(hideFields(run.instance, outer, { access: { unused: 'HIDE' } }));
  const command = { type: 'approve', actor: 'd', taskId: run.taskOf('d'), now: 0 };
  const { error } = await run.engine.apply(shown, command);
  expect(error.code).toBe('invalid-instance');
  expect(error.message).toContain('a copy from hideFields');
});
