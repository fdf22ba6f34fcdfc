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
  const cases = Object.entries(CONDITIONS).map(([name, [text, rule]]) => {
    const { evaluate } = compileCondition(text);
    // All run before any is timed: in a real program, neither side is compiled for one condition.
    for (const form of forms) assert.equal(evaluate(form).value, logic.run(rule, form));
    return { name, evaluate, rule };
  });

  // A loop each, since a shared one would add the same call to both and so blur the ratio.
  function countOurs(evaluate) {
    let held = 0;
    for (const form of forms) if (evaluate(form).value) held++;
    return held;
  }
  function countTheirs(rule) {
    let held = 0;
    for (const form of forms) if (logic.run(rule, form)) held++;
    return held;
  }
  const timed = (count) => () => cpuTime(() => assert.ok(times(ROUNDS, count).every(Boolean)));
  const rate = (time) => `${figure((ROUNDS * forms.length) / time / 1000)} M/s`;
  for (const { name, evaluate, rule } of cases) {
    const contenders = [timed(() => countOurs(evaluate)), timed(() => countTheirs(rule))];
    const [ours, theirs] = await interleave(contenders, 15, 2);
    yield faster(`One condition: ${name}`, ours, 'json-logic-engine', theirs, 2, rate);
  }
}
