import { expect, test } from 'vitest';
import { createDirectory, createEngine } from 'approval-flow-designer/core';
import { seeded } from '../support/random-flow.ts';
import { sketch } from '../support/sketch.ts';
import { feel, modelOf } from './exported.ts';

const users = [
  { id: 'ada', leaderId: 'bo', roles: ['staff', 'solo'] },
  { id: 'bo', leaderId: 'cy', roles: ['staff'], positions: ['head'] },
  { id: 'cy', roles: ['staff'] },
  { id: 'di', leaderId: 'cy' },
].map((user) => ({ name: user.id, ...user }));
const LEADERS = { ada: ['bo', 'cy'], bo: ['cy'], cy: [], di: ['cy'] };
const HOST = {
  approval_roles: { staff: ['ada', 'bo', 'cy'], solo: ['ada'], vacant: [] },
  approval_positions: { head: ['bo'] },
};
const ENTRIES = [
  ...users.map(({ id }) => ({ type: 'USER', id })),
  ...['staff', 'solo', 'vacant', 'unheard-of'].map((id) => ({ type: 'ROLE', id })),
  { type: 'POSITION', id: 'head' },
  { type: 'LEADER' },
  { type: 'LEADER', levels: 3 },
];

test('on random steps, the FEEL asks the people that the engine asks and decides when and as it does', async () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const { pick, below } = seeded(seed);
    const some = (count) => Array.from({ length: count }, () => pick(ENTRIES));
    const strategy = pick(['ALL', 'ANY', 'SEQUENTIAL', 'RATIO']);
    const step = {
      approvers: some(1 + below(3)),
      fallback: some(below(2)),
      strategy,
      ratio: strategy === 'RATIO' ? pick([0.5, 0.6, 1]) : undefined,
      veto: pick([true, false, undefined]),
      whenApplicant: pick(['REPLACE', 'SKIP', 'KEEP']),
    };
    const flow = sketch('start -> step -> end', { nodes: { step } });
    const applicant = pick(users).id;
    const about = `seed ${seed}: ${applicant} at ${JSON.stringify(step)}`;
    const engine = createEngine({ flows: [flow], directory: createDirectory({ users }) });
    const request = { code: 'test', version: 1, applicant, form: {} };
    let { instance } = await engine.start({ ...request, id: 'r', now: 0 });

    const { elementsById } = await modelOf(flow);
    const loop = elementsById.step.loopCharacteristics;
    const { inputCollection, outputCollection } = loop.extensionElements.values[0];
    const variables = { ...HOST, applicant: { id: applicant, leaders: LEADERS[applicant] } };
    const asked = feel(inputCollection, variables);
    expect(asked, about).toEqual((await engine.preview(request)).steps[0]?.assignees ?? []);

    const votes = asked.map(() => null);
    const holds = ({ body }) => feel(body, { ...variables, [outputCollection]: votes });
    for (const [index, actor] of asked.entries()) {
      if (instance.status !== 'PENDING') break;
      votes[index] = below(3) > 0;
      const task = instance.tasks.find(({ assignee }) => assignee === actor);
      const type = votes[index] ? 'approve' : 'reject';
      ({ instance } = await engine.apply(instance, { type, taskId: task.id, actor, now: 1 }));
      expect(holds(loop.completionCondition), about).toBe(instance.status !== 'PENDING');
    }
    expect(holds(elementsById['step-end'].conditionExpression), about).toBe(
      instance.status === 'APPROVED',
    );
    outcomes.add(`${instance.status} ${asked.length > 0}`);
  }
  expect(outcomes.size).toBe(4);
});
