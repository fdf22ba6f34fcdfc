import { expect, test } from 'vitest';
import { createDirectory, createEngine, runSampleForms } from 'approval-flow-designer/core';
import { sketch } from '../../support/sketch.ts';
import { anyone, trace, users } from './trace.ts';

const asking = (approver) =>
  sketch('start -> step -> end', {
    nodes: { step: { approvers: [approver], fallback: users('deputy') } },
  });
const CFO = asking({ type: 'POSITION', id: '7' });
const cfo = { id: 'cfo', name: 'CFO' };

test.for([
  [
    ['cfo'],
    'Each entry from directory.findUsers must be an object such as { id, name }, but got text.',
  ],
  [[{ userId: 'cfo' }], 'but got { userId }.'],
  [[null], 'but got null.'],
  [{ users: [cfo] }, 'The entries from directory.findUsers must be a list, but got { users }.'],
  [undefined, 'must be a list, but got undefined.'],
  [[{ ...cfo, id: 7 }], 'Ids from directory.findUsers must be strings, but got a number.'],
  [[{ ...cfo, leaderId: 7 }], 'must be strings'],
  [[{ ...cfo, delegateId: 7 }], 'must be strings'],
  [[{ ...cfo, active: 'false' }], '“active” from directory.findUsers must be true or false'],
  [[{ ...cfo, roles: 'board' }], '“roles” from directory.findUsers must be a list'],
  [[{ ...cfo, positions: [{ id: '7' }] }], 'must be strings, but got { id }.'],
])('holders given as %j throw, and the fallback is not asked instead', async ([found, told]) => {
  for (const findUsers of [() => found, async () => found]) {
    const directory = { ...anyone(), findUsers };
    await expect(trace(CFO, { directory })).rejects.toThrow(told);
    await expect(runSampleForms(CFO, [{ form: {} }], { directory })).rejects.toThrow(told);
  }
});

test('a user inside an envelope throws', async () => {
  const directory = { ...anyone(), getUser: (id) => ({ data: { id, name: id } }) };
  await expect(trace(CFO, { directory })).rejects.toThrow(/directory.getUser .* got \{ data \}/);
});

test.for([['cfo'], [undefined], [[cfo]], [[7]]])(
  'an approver kind that gives %j throws',
  async ([found]) => {
    const started = trace(asking({ type: 'OWNER' }), { approverKinds: { OWNER: () => found } });
    await expect(started).rejects.toThrow('from the approver kind OWNER must be');
  },
);

test('a database’s nulls and numbered positions are understood', async () => {
  const row = { ...cfo, active: 1, leaderId: null, delegateId: null, roles: null, positions: [7] };
  expect((await trace(CFO, { people: [row] })).state).toBe('cfo');
});

test('a directory that is a class keeps its `this`', async () => {
  class People {
    #people = anyone();
    getUser(id) {
      return this.#people.getUser(id);
    }
    findUsers() {
      return [this.getUser('cfo')];
    }
  }
  expect((await trace(CFO, { directory: new People() })).state).toBe('cfo');
});

test('a mistake in setting up is named at once', () => {
  expect(() => createEngine({ flow: CFO, directory: anyone() })).toThrow('needs “flows”');
  expect(() => createEngine({ flows: [CFO] })).toThrow('needs a “directory”');
  expect(() => createDirectory([cfo])).toThrow('“users” from createDirectory must be a list');
  expect(() => createDirectory({ users: [cfo], roles: { board: ['cfo'] } })).toThrow('“roles”');
});
