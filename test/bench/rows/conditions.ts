import assert from 'node:assert/strict';
import { LogicEngine } from 'json-logic-engine';
import { compileCondition } from 'approval-flow-designer/core';
import { seeded } from '../../support/random-flow.ts';
import { times } from '../flows.ts';
import { faster, figure } from '../report.ts';
import { cpuTime, interleave } from '../timing.ts';

const ROUNDS = 300;
const field = (name) => ({ var: name });

const CONDITIONS = {
  'a threshold': ['amount > 5000', { '>': [field('amount'), 5000] }],
  'three tests': [
    'amount > 5000 && (kind == "Travel" || days >= 3)',
    {
      and: [
        { '>': [field('amount'), 5000] },
        { or: [{ '===': [field('kind'), 'Travel'] }, { '>=': [field('days'), 3] }] },
      ],
    },
  ],
  'a list': ['kind in ["Travel", "Meals"]', { in: [field('kind'), ['Travel', 'Meals']] }],
  arithmetic: [
    'amount * days + 12.5 > 20000',
    { '>': [{ '+': [{ '*': [field('amount'), field('days')] }, 12.5] }, 20_000] },
  ],
};

export async function* conditions() {
  const random = seeded(5);
  const forms = times(1000, () => ({
    amount: random.below(1_000_000) / 100,
    days: random.below(8),
    kind: random.pick(['Travel', 'Meals', 'Other']),
  }));
  const logic = new LogicEngine();
  const pairs = Object.values(CONDITIONS).map(([text, rule]) => {
    const { evaluate } = compileCondition(text);
    return [(form) => evaluate(form).value, (form) => logic.run(rule, form)];
  });
  // All run before any is timed: in a real program, neither side is compiled for just one condition.
  for (const [ours, theirs] of pairs) assert.deepEqual(forms.map(ours), forms.map(theirs));

  const timed = (holds) => () =>
    cpuTime(() => {
      let held = 0;
      for (let round = 0; round < ROUNDS; round++)
        for (const form of forms) if (holds(form)) held++;
      assert.ok(held > 0);
    });
  const rate = (time) => `${figure((ROUNDS * forms.length) / time / 1000)} M/s`;
  for (const [index, name] of Object.keys(CONDITIONS).entries()) {
    const [ours, theirs] = await interleave(pairs[index].map(timed), 9, 2);
    yield faster(`One condition: ${name}`, ours, 'json-logic-engine', theirs, 2, rate);
  }
}
