import { analyzeRouting, createDirectory } from 'approval-flow-designer/core';
import { describe, expect, test } from 'vitest';
import { standInDirectory } from '../../../src/core/analysis/stand-ins.ts';
import { drawn, FORM, messagesOf, oneSplit, verdictsOf } from './examples.ts';
import { edgesCrossedBy } from './exhaustive.ts';

const standIns = { directory: standInDirectory() };

async function expectExamplesToArrive(flow, options = standIns) {
  const { branches } = await analyzeRouting(flow, options);
  for (const branch of branches.filter(({ verdict }) => verdict === 'reachable')) {
    expect(await edgesCrossedBy(flow, branch, options)).toContain(branch.edgeId);
  }
  return branches;
}

describe('verdicts', () => {
  test.each([
    [['amount > 0.1 && amount < 0.1000001'], 'reachable reachable'],
    [['amount > 1 && amount < 1.0000000000000002'], 'dead reachable'],
    [['amount > 1e300', 'budget < -1e300'], 'reachable reachable reachable'],
    [['amount < 0', 'amount >= 0'], 'dead reachable dead'],
    [['first > "2027-03-01" && first < "2027-03-02"'], 'dead reachable'],
    [['city == " "', 'city == "Sample"', 'city != ""'], 'dead reachable reachable reachable'],
    [
      ['len(items) == 0', 'len(items) > 2', 'extra != nil'],
      'reachable reachable reachable reachable',
    ],
    [['lower(kind) == "meals"', 'kind startsWith "M"'], 'reachable dead reachable'],
    [['sum(items, .price) > 5000', 'sum(items, .price) > 8000'], 'reachable dead reachable'],
    [['sum(items, .price) == 1234.56 && len(items) == 3'], 'reachable reachable'],
    [['amount > budget && budget > 70000'], 'reachable reachable'],
    [['amount * 3 + budget == 1000.5'], 'reachable reachable'],
    [['date(last) - date(first) > duration("720h")'], 'reachable reachable'],
    [['any(items, .price > 900) && count(items, .price < 5) == 2'], 'reachable reachable'],
    [['city startsWith "New" && city endsWith "ork"'], 'reachable reachable'],
    [['extra?.level == 3'], 'reachable reachable'],
    [['amount * amount < 0'], 'unknown reachable'],
    [['amount > budget && budget > amount'], 'unknown reachable'],
  ])('%j gives %s', async (conditions, expected) => {
    const branches = await expectExamplesToArrive(oneSplit(conditions));
    expect(branches.map(({ verdict }) => verdict).join(' ')).toBe(expected);
  });

  test('a branch after a step that edits is reached by that edit', async () => {
    const flow = drawn(
      [
        'start -> split [amount < 10] -> lead -> split2 [amount > 99] -> board -> end',
        'split [default] -> end',
        'split2 [default] -> end',
      ],
      { nodes: { lead: { fields: { amount: 'EDIT' } } } },
    );
    const branches = await expectExamplesToArrive(flow);
    expect(branches[1]).toMatchObject({
      form: { amount: 1 },
      moves: [{ type: 'approve', nodeId: 'lead', form: { amount: 100 } }],
    });
  });

  test('the branch for a failed action is reached by failing it until its retries run out', async () => {
    const flow = drawn(
      ['start -> action -> split [city != ""] -> repair -> end', 'split [default] -> end'],
      {
        nodes: { action: { action: 'pay', retries: 1, errorField: 'city' } },
      },
    );
    const [failed] = await expectExamplesToArrive(flow);
    expect(failed.moves.map(({ type }) => type)).toEqual(['fail', 'fail']);
  });

  test('what a subprocess rejects does not get past it', async () => {
    const inner = drawn(
      ['start -> split [amount > 50] -> reject', 'split [default] -> check -> end'],
      { code: 'inner' },
    );
    const flow = drawn(
      ['start -> sub -> split [amount > 70] -> a -> end', 'split [default] -> end'],
      {
        nodes: { sub: { subprocessDefinition: 'inner:1' } },
      },
    );
    expect(await verdictsOf(flow, { flows: [inner] })).toBe('dead reachable');
    expect(await verdictsOf(flow)).toBe('unknown unknown');
  });

  test('a subprocess’s own fields start blank, and its edits write through', async () => {
    const inner = drawn(
      ['start -> clerk -> split [secret == 7] -> lead -> end', 'split [default] -> end'],
      {
        code: 'inner',
        form: [FORM[0], { key: 'secret', label: '', type: 'number' }],
        nodes: { lead: { fields: { amount: 'EDIT' } } },
      },
    );
    const flow = drawn(
      [
        'start -> split [amount < 5] -> sub -> split2 [amount > 70] -> end',
        'split [default] -> end',
        'split2 [default] -> end',
      ],
      { nodes: { sub: { subprocessDefinition: 'inner:1' } } },
    );
    expect(await verdictsOf(flow, { flows: [inner] })).toBe('reachable dead reachable reachable');
    inner.nodes[1].fields = { secret: 'EDIT' };
    const branches = await expectExamplesToArrive(flow, { ...standIns, flows: [inner] });
    expect(branches[1].moves.map(({ form }) => form)).toEqual([{ secret: 7 }, { amount: 71 }]);
  });

  test('a parallel branch that rejects at once kills a branch, and one that must be approved first does not', async () => {
    const race = (lead) =>
      drawn([
        `start -> fork -> ${lead}split [urgent] -> reject`,
        'split [default] -> join -> end',
        'fork -> a -> b -> split2 [urgent] -> c -> merge -> join',
        'split2 [default] -> merge',
      ]);
    expect(await verdictsOf(race(''))).toBe('reachable reachable dead reachable');
    const branches = await expectExamplesToArrive(race('lead -> '));
    expect(branches[2].moves.map(({ nodeId }) => nodeId)).toEqual(['a', 'b']);
  });

  test('forty gateways in a row, each on its own field, take a small budget', async () => {
    const numbers = Array.from({ length: 40 }, (_, index) => index);
    const lines = numbers.flatMap((n) => [
      `split${n} [f${n} > 5] -> review${n} -> merge${n} -> ${n < 39 ? `split${n + 1}` : 'end'}`,
      `split${n} [default] -> merge${n}`,
    ]);
    const form = numbers.map((n) => ({ key: `f${n}`, label: '', type: 'number', required: true }));
    const verdicts = await verdictsOf(drawn(['start -> split0', ...lines], { form }), {
      budget: 30_000,
    });
    expect(verdicts).toBe(Array(80).fill('reachable').join(' '));
  });
});

describe('people', () => {
  const directory = createDirectory({
    users: [
      { id: 'top', name: 'Top' },
      { id: 'gone', name: 'Gone', active: false, department: 'Legal', leaderId: 'top' },
      { id: 'ada', name: 'Ada', department: 'Sales', leaderId: 'top', roles: ['buyer'] },
      { id: 'bo', name: 'Bo', department: 'Sales', leaderId: 'gone' },
      { id: 'cy', name: 'Cy', department: 'Sales', leaderId: 'top' },
    ],
  });
  const leader = { approvers: [{ type: 'LEADER' }] };

  test('examples name a real applicant who meets the condition and has the leader that it takes', async () => {
    const flow = drawn(
      [
        'start -> lead -> split ["buyer" in applicant.roles] -> end',
        'split [applicant.department == "Sales"] -> end',
        'split [applicant.department == "Legal"] -> end',
        'split [default] -> end',
      ],
      { nodes: { lead: leader } },
    );
    const branches = await expectExamplesToArrive(flow, { directory });
    expect(branches.map(({ verdict, applicant }) => applicant ?? verdict)).toEqual([
      'ada',
      'cy',
      'unknown',
      'unknown',
    ]);
    expect(branches[3].explanation.message).toBe('Nobody could be found to approve “Lead”.');
  });

  test('without a directory a branch for certain applicants is unknown', async () => {
    expect(await verdictsOf(oneSplit(['applicant.department == "Sales"']))).toBe(
      'unknown reachable',
    );
  });

  test('a person field is filled in with somebody other than the applicant', async () => {
    const flow = drawn(['start -> lead -> split [urgent] -> end', 'split [default] -> end'], {
      nodes: { lead: { approvers: [{ type: 'FORM_FIELD', id: 'buddy' }] } },
    });
    const branches = await expectExamplesToArrive(flow, { directory });
    expect(branches.map(({ verdict }) => verdict)).toEqual(['reachable', 'reachable']);
  });
});

describe('drafts', () => {
  test('steps that are not set up yet are stood in for', async () => {
    const flow = drawn(
      [
        'start -> lead -> action -> wait -> cc -> split [amount > 5] -> end',
        'split [default] -> end',
      ],
      {
        code: '',
        nodes: { lead: { approvers: [] } },
      },
    );
    expect(await verdictsOf(flow)).toBe('reachable reachable');
    expect(await verdictsOf(flow, { directory: createDirectory({ users: [] }) })).toBe(
      'reachable reachable',
    );
  });

  test('any other error makes every branch unknown, and is named', async () => {
    const report = await analyzeRouting(oneSplit(['amount >', 'amount < 0']));
    expect(report.branches.map(({ verdict }) => verdict)).toEqual([
      'unknown',
      'unknown',
      'unknown',
    ]);
    expect(report).toMatchObject({
      blocked: { rule: 'condition-syntax' },
      warnings: [],
      complete: false,
    });
  });

  test('when the budget runs out nothing is guessed', async () => {
    expect(await verdictsOf(oneSplit(['amount < 0']), { budget: 5 })).toBe('unknown unknown');
  });
});

describe('warnings', () => {
  test('a shadowed branch names its rival, with a request that goes there instead', async () => {
    const { warnings } = await analyzeRouting(
      oneSplit(['amount > 9000', 'amount > 5000', 'amount > 8000 && amount < 8500']),
    );
    expect(messagesOf(warnings)).toEqual([
      'At “Split”, branch 3 is never taken. Every request that matches it goes to branch 2 first.',
    ]);
    expect(warnings[0]).toMatchObject({
      edgeId: 'split-c',
      edgeIds: ['split-b'],
      example: { form: { amount: 8001 } },
    });
  });

  test('a branch that an earlier gateway rules out names that gateway', async () => {
    const flow = drawn([
      'start -> split [amount < 10] -> lead -> split2 [amount > 99] -> board -> end',
      'split [default] -> end',
      'split2 [default] -> end',
    ]);
    expect(messagesOf((await analyzeRouting(flow)).warnings)).toEqual([
      'At “Split2”, branch 1 is never taken. Only requests that took branch 1 at “Split” get there, and none of them meets its condition.',
    ]);
  });

  test('an unused Otherwise is a warning only when it has steps of its own', async () => {
    const lines = ['start -> split [urgent] -> a -> end', 'split [!urgent] -> b -> end'];
    expect((await analyzeRouting(drawn([...lines, 'split [default] -> end']))).warnings).toEqual(
      [],
    );
    expect(
      (await analyzeRouting(drawn([...lines, 'split [default] -> c -> end']))).warnings,
    ).toHaveLength(1);
  });

  test.each([
    [['amount < 10000', 'amount > 10000'], ['Amount of exactly 10,000']],
    [['first <= "2027-02-28"', 'first >= "2027-03-02"'], ['First of exactly 2027-03-01']],
    [['urgent && amount < 5', 'amount > 5'], ['Amount of exactly 5']],
    [['amount <= 10000', 'amount > 10000'], []],
    [['amount < 5', 'amount > 6'], []],
    [['amount != 7', 'urgent'], []],
    [['amount < 5', 'amount > 5', 'amount == 5'], []],
  ])('%j leaves out %j', async (conditions, values) => {
    const { warnings } = await analyzeRouting(oneSplit(conditions));
    const lone = warnings.filter(({ rule }) => rule === 'lone-value');
    expect(messagesOf(lone)).toEqual(
      values.map(
        (value) =>
          `At “Split”, ${value} falls between branch 1 and branch 2, and goes to Otherwise.`,
      ),
    );
    for (const { example } of lone) {
      expect(await edgesCrossedBy(oneSplit(conditions), example, standIns)).toContain('split-rest');
    }
  });
});

test('each threshold has a sample on every side that the form allows, where the side matters', async () => {
  const flow = oneSplit(['urgent && amount > 5000', 'amount > 0.5', 'amount == 0'], { form: FORM });
  const { thresholds } = await analyzeRouting(flow);
  expect(thresholds.map(({ value, side, edgeIds }) => [side, value, ...edgeIds].join(' '))).toEqual(
    [
      'below 4999 split-b',
      'at 5000 split-b',
      'above 5001 split-a',
      'below 0.49 split-rest',
      'at 0.5 split-rest',
      'above 0.51 split-b',
      'at 0 split-c',
      'above 0.1 split-rest',
    ],
  );
});
