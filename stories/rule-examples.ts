import { LIMITS } from 'approval-flow-designer/core';
import type { Field, Flow, RuleId, ValidateOptions } from 'approval-flow-designer/core';
import { AMOUNT, draw } from './example-drawing.ts';

export interface RuleExample {
  flow: Flow;
  options?: ValidateOptions;
}

const SIMPLE = 'start → manager → end';
const simple = draw([SIMPLE]);
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

const drawn = (...routes: string[]) => ({ flow: draw(routes) });
const manager = (settings: object) => ({ flow: draw([SIMPLE], { manager: settings }) });
const then = (id: string, settings: object = {}) => ({
  flow: draw([`start → manager → ${id} → end`], { [id]: settings }),
});
const withField = (field: Field) => ({ flow: { ...simple, form: [AMOUNT, field] } });
const branching = (condition: string) =>
  drawn(`start → manager → split${condition} → director → end`, 'split [default] → end');
const audit = (flow: Flow, version = 1): Flow => ({
  ...flow,
  code: 'audit',
  name: 'Spot check',
  version,
});
const calling = (...flows: Flow[]) => ({ ...then('audit'), options: { flows } });

/** Parallel checks in a loop, any of which may reject, so the orders to try double with each. */
function knot(size: number): Flow {
  return draw([
    'start → manager → fork',
    ...numbers(size).flatMap((n) => [
      `fork → split${n} [amount > ${n}000] → fork${n} → reject`,
      `fork${n} → end`,
      `split${n} [default] → join`,
    ]),
    'join → split [amount > 50000] → manager',
    'split [default] → end',
  ]);
}

/**
 * For each rule, a flow that breaks it and, as far as may be, no other. Those of `too-large`,
 * `duplicate-id` and `dangling-edge` are also refused by `parseFlow`.
 */
export const RULE_EXAMPLES: Record<RuleId, RuleExample> = {
  get 'too-large'() {
    const steps = numbers(LIMITS.nodes).map((n) => `finance${n}`);
    return drawn(`start → ${steps.join(' → ')} → end`);
  },
  'duplicate-id': {
    flow: { ...simple, edges: simple.edges.map((edge) => ({ ...edge, id: 'e1' })) },
  },
  'dangling-edge': {
    flow: { ...simple, edges: [...simple.edges, { id: 'e3', from: 'manager', to: 'finance' }] },
  },
  'one-start': drawn(SIMPLE, 'start2 → finance → end'),
  'one-end': drawn(
    'start → manager → split [amount > 5000] → director → end',
    'split [default] → end2',
  ),
  'start-edges': drawn(SIMPLE, 'start → finance → end'),
  'end-edges': drawn('start → manager → end → copy → reject'),
  'step-edges': drawn(
    'start → manager → split [amount > 5000] → director → finance → end',
    'split [default] → finance',
  ),
  'gateway-edges': drawn('start → manager → split → finance → end'),
  'fork-edges': drawn('start → manager → fork → finance → end'),
  'join-edges': drawn('start → manager → join → finance → end'),
  unreachable: drawn(SIMPLE, 'finance → end'),
  'no-exit': drawn(
    'start → manager → split [amount > 5000] → finance → legal → finance',
    'split [default] → end',
  ),
  'inclusive-join': drawn(
    'start → every [amount > 5000] → finance → join → end',
    'every [amount > 20000] → legal → join',
    'every [default] → manager → end',
  ),
  'join-can-hang': drawn(
    'start → split [amount > 5000] → director → join → finance → end',
    'split [default] → manager → join',
  ),
  'runs-twice': drawn('start → fork → finance → merge → pay → end', 'fork → legal → merge'),
  'missing-condition': branching(''),
  'one-default': drawn(
    'start → split [amount > 10000] → director → end',
    'split [amount < 10000] → manager → end',
  ),
  'unexpected-condition': drawn('start → manager [amount > 5000] → director → end'),
  'condition-syntax': branching(' [amount = 5000]'),
  'condition-type': branching(' [amount > "large"]'),
  'condition-may-be-empty': {
    flow: { ...branching(' [amount > 5000]').flow, form: [{ ...AMOUNT, required: false }] },
  },
  'no-approver': manager({ approvers: [] }),
  'no-recipient': then('copy', { recipients: [] }),
  'approver-id': then('finance', { approvers: [{ type: 'ROLE' }] }),
  'approver-kind': then('finance', { approvers: [{ type: 'BUDGET_OWNER' }] }),
  'approver-field': then('finance', { approvers: [{ type: 'FORM_FIELD', id: 'amount' }] }),
  'leader-levels': manager({ approvers: [{ type: 'LEADER', levels: 0 }] }),
  'vote-ratio': then('director', { strategy: 'RATIO', ratio: 60 }),
  'timer-delay': manager({ timers: [{ afterSeconds: 0, do: 'REMIND' }] }),
  'action-name': then('pay', { action: '' }),
  'action-retries': then('pay', { retries: -1 }),
  'error-field': then('pay', { errorField: 'amount' }),
  'wait-trigger': then('receipts', { event: '' }),
  'field-access': manager({ fields: { salary: 'HIDE' } }),
  'subprocess-reference': then('audit', { subprocessDefinition: '' }),
  'subprocess-missing': calling(),
  'subprocess-cycle': calling(audit(then('audit', { subprocessDefinition: 'expense:1' }).flow)),
  'subprocess-depth': calling(
    ...numbers(LIMITS.subprocessDepth).map((n) =>
      audit(then('audit', { subprocessDefinition: `audit:${n + 1}` }).flow, n),
    ),
    audit(simple, LIMITS.subprocessDepth + 1),
  ),
  'subprocess-form': calling(
    audit(withField({ key: 'supplier', label: 'Supplier', type: 'text', required: true }).flow),
  ),
  'subprocess-invalid': calling(audit(manager({ approvers: [] }).flow)),
  'flow-code': { flow: { ...simple, code: '' } },
  'field-key': withField({ key: 'amount', label: 'Tax', type: 'number' }),
  'field-options': withField({ key: 'category', label: 'Category', type: 'select' }),
  'field-bounds': withField({ key: 'nights', label: 'Nights', type: 'number', min: 14, max: 1 }),
  'field-columns': withField({ key: 'items', label: 'Items', type: 'list' }),
  unsettled: then('finance', {
    unsettled: [
      {
        message: 'The imported file chose this approver with a script. Choose who approves.',
        messageKey: 'example.script',
      },
    ],
  }),
  'target-unsupported': { ...then('copy'), options: { target: 'gowind' } },
  'target-may-differ': {
    flow: draw(
      ['start → manager → split [amount * 1.19 > 5000] → director → end', 'split [default] → end'],
      { director: { approvers: [{ type: 'USER', id: '7' }], whenApplicant: 'SKIP' } },
    ),
    options: { target: 'gowind' },
  },
  'too-complex': { flow: knot(16) },
  'endless-loop': drawn(
    'start → manager → copy → split [amount > 5000] → copy',
    'split [default] → end',
  ),
  'no-approval': drawn('start → split [amount > 500] → manager → end', 'split [default] → end'),
  'condition-may-fail': {
    flow: {
      ...branching(' [len(receipts) > 3]').flow,
      form: [{ key: 'receipts', label: 'Receipts', type: 'custom', required: true }],
    },
  },
  'edit-after-use': {
    flow: draw(
      [
        'start → split [amount > 5000] → director → merge → finance → end',
        'split [default] → manager → merge',
      ],
      { finance: { fields: { amount: 'EDIT' } } },
    ),
  },
};
