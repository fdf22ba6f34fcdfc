import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyzeRouting, checkForm, evaluateCondition } from 'approval-flow-designer/core';
import { contractFlow } from '../../demo/samples/purchase.ts';
import { toFeel } from '../../src/convert/camunda/feel.ts';
import { parseCondition } from '../../src/core/condition/parse.ts';
import { seeded } from '../support/random-flow.ts';
import { sketch } from '../support/sketch.ts';
import { feel, FLOWS, modelOf } from './exported.ts';

const applicant = { id: 'ada', department: 'Sales', roles: ['staff'], positions: [] };
const called = sketch('start -> legal -> end', { code: 'called' });
const isCondition = ({ condition }) => condition && condition !== 'default';

/** Compares each of the flow's exported conditions with ours on each form, and gives the answers seen. */
async function compare(flow, forms) {
  const { rootElement } = await modelOf(flow);
  const exported = rootElement.rootElements[0].flowElements;
  const answers = new Set();
  for (const { condition } of flow.edges.filter(isCondition)) {
    const edge = flow.edges.find((one) => one.condition === condition);
    const { body } = exported.find(
      ({ name }) => name === (edge.name ?? condition),
    ).conditionExpression;
    for (const form of forms) {
      const values = { ...checkForm(flow.form, form).form, applicant };
      const ours = evaluateCondition(condition, values);
      expect({ ok: true, value: feel(body, values) }, `${body} on ${JSON.stringify(form)}`).toEqual(
        ours,
      );
      answers.add(ours.value);
    }
  }
  return answers;
}

// No sample form fills an action's error field, which the export does not carry over either.
const branchesOnForm = ({ nodes, edges }) =>
  edges.some(isCondition) && !nodes.some(({ errorField }) => errorField);

test.each(FLOWS.filter(branchesOnForm))(
  'feelin agrees with the conditions of $code on the generated samples',
  async (flow) => {
    const { branches, thresholds } = await analyzeRouting(flow, { flows: [contractFlow, called] });
    // Some branches are reached only by what a later step writes into the form.
    const forms = [...branches, ...thresholds].flatMap(({ form, moves = [] }) =>
      form ? [form, ...moves.map((move) => ({ ...form, ...move.form }))] : [],
    );
    expect(await compare(flow, forms)).toEqual(new Set([true, false]));
  },
);

const FORM = [
  { key: 'amount', type: 'number', required: true },
  { key: 'discount', type: 'number' },
  { key: 'unit price', type: 'number', required: true },
  { key: '金额', type: 'number', required: true },
  { key: 'city', type: 'text' },
  { key: 'urgent', type: 'boolean' },
  { key: 'from', type: 'date', required: true },
  { key: 'until', type: 'date', required: true },
  { key: 'tags', type: 'multiselect', options: ['it', 'hr'] },
  {
    key: 'items',
    type: 'list',
    fields: [{ key: 'price', label: '', type: 'number', required: true }],
  },
].map((field) => ({ label: field.key, ...field }));

test.each([
  '1 < amount <= 7 || !urgent && 金额 != 2',
  'amount - (金额 - 1) * 2 / 4 >= -amount + 3',
  'amount % 3 == -1 || (amount + 1) % -3 == 2',
  'round(amount / 2) == -4 || round(amount / 2) == 4',
  'min(amount, 2, 金额) < max(abs(amount) - 7, 0)',
  'discount != nil && discount > 1',
  '(discount ?? amount) > 1',
  'amount > (urgent ? 1 : 7)',
  '$env["unit price"] > 1e-7',
  'amount in [1, 2] || "it" not in tags',
  'city == "say \\"hi\\" \\\\ now"',
  'lower(trim(city)) startsWith "pa" || upper(city) endsWith "京" || city contains "hi"',
  'len(city) + len(tags) + len(items) > 4',
  'from < "2027-03-01" && until >= from',
  'date(until) - date(from) > duration("36h")',
  'date(from) + duration("36h") > date(until)',
  'sum(items, .price) < 5',
  'any(items, .price > 2) && !all(items, .price > 2) || none(items, .price > 0)',
  'count(items, .price > 1) == 1',
  'applicant.department == "Sales" && "staff" in applicant.roles && urgent',
])('feelin agrees with %s', async (condition) => {
  const { pick, below } = seeded(7);
  const number = () => pick([-7, -1, 0, 1, 2, 7, 7.5]);
  const date = () => pick(['2027-02-27', '2027-02-28', '2027-03-01', '2027-03-04']);
  const forms = Array.from({ length: 40 }, () => ({
    amount: number(),
    discount: pick([null, number()]),
    'unit price': number(),
    金额: number(),
    city: pick(['', ' Paris', '北京', 'say "hi" \\ now']),
    urgent: pick([true, false]),
    from: date(),
    until: date(),
    tags: pick([[], ['it'], ['hr', 'it']]),
    items: Array.from({ length: below(4) }, () => ({ price: number() })),
  }));
  const flow = sketch([`start -> split [${condition}] -> a -> end`, 'split [default] -> end'], {
    form: FORM,
  });
  expect(await compare(flow, forms)).toEqual(new Set([true, false]));
});

const CORPUS = new URL('../../../shared/samples/conditions.jsonl', import.meta.url);

test.skipIf(!existsSync(CORPUS))(
  'feelin gives expr-lang’s answers for the translated corpus',
  () => {
    const cases = readFileSync(CORPUS, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const wrong = cases.filter(({ condition, values, expected }) => {
      if (expected === 'error') return false;
      return (
        feel(toFeel(parseCondition(condition).expression, new Map()).feel, values) !== expected
      );
    });
    expect(wrong).toEqual([]);
  },
);
