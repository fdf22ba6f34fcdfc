import assert from 'node:assert/strict';
import { createDirectory, createEngine } from 'approval-flow-designer/core';
import { chain, times } from './flows.ts';
import { USERS } from './people.ts';

const directory = createDirectory({ users: USERS });

/** Starts a request, and gives the function that answers its oldest open task. */
export async function submit(flow, form) {
  const engine = createEngine({ flows: [flow], directory });
  const request = { id: 'r', code: flow.code, version: 1, applicant: 'applicant', form, now: 0 };
  const state = await engine.start(request);
  assert.ok(state.ok, state.error?.message);
  const open = state.events.flatMap(({ task }) => task ?? []);
  return {
    instance: () => state.instance,
    async answer(command) {
      const { id: taskId, assignee: actor } = open.shift();
      const next = await engine.apply(state.instance, { ...command, taskId, actor, now: 1 });
      assert.ok(next.ok, next.error?.message);
      state.instance = next.instance;
      open.push(...next.events.flatMap(({ type, task }) => (type === 'task.opened' ? task : [])));
    },
  };
}

export const RETURNED_FLOW = chain(2);
export const RETURNED_FORM = { amount: 1, days: 1, kind: 'Meals' };
const [first, second] = RETURNED_FLOW.nodes.filter(({ type }) => type === 'TASK');

/** The moves of a request that its second step sends back to the first `count` times. */
export function returnMoves(count) {
  return times(count, () => [
    { type: 'approve', nodeId: first.id },
    { type: 'return', nodeId: second.id, to: first.id },
  ]).flat();
}

export async function returnedRequest(count) {
  const request = await submit(RETURNED_FLOW, RETURNED_FORM);
  for (const { nodeId: _nodeId, ...command } of returnMoves(count)) await request.answer(command);
  return request;
}
