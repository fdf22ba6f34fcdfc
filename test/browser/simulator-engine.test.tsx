import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createDirectory } from 'approval-flow-designer/core';
import { executionFlow } from '../../demo/samples/execution.ts';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { users } from '../../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../../demo/samples/purchase.ts';
import {
  button,
  card,
  choose,
  expectIn,
  expectMark,
  expectRoute,
  expectTold,
  markOf,
  openSimulator,
  pick,
  press,
  submit,
  textOf,
} from '../support/simulator.tsx';
import { sketch } from '../support/sketch.ts';

const directors = [{ type: 'ROLE', id: 'director' }];
const form = [
  { key: 'amount', label: 'Amount', type: 'number', required: true },
  { key: 'secret', label: 'Salary', type: 'text' },
];

async function run(flow, props) {
  await openSimulator(flow, props);
  await submit();
}

test('People in turn are asked one at a time, and a share passes despite a rejection.', async () => {
  const nodes = {
    turn: { name: 'Leaders', strategy: 'SEQUENTIAL', approvers: [{ type: 'LEADER', levels: 2 }] },
    share: { strategy: 'RATIO', ratio: 0.6, approvers: directors },
    strict: { strategy: 'RATIO', ratio: 0.6, veto: true, approvers: directors, name: 'Veto' },
  };
  await run(sketch('start -> turn -> share -> strict -> end', { nodes }));
  await expect.element(card('Leaders')).toMatchTextContent('Then Chen Wei');
  await press('Approve: Ben Carter');
  await expectTold('It is the turn of Chen Wei');
  await press('Approve: Chen Wei');
  await press('Reject: Dana Reyes');
  await press('Approve: Chen Wei');
  await press('Approve: Elif Demir');
  await expectTold('Passed with 2 of 3 approvals');
  await press('Reject: Dana Reyes');
  await expectTold('Rejected at “Veto”.');
  await expectMark('strict', 'failed');
});

test('Each approver rule gives its reason.', async () => {
  const away = users.map((user) => (user.id === 'hana' ? { ...user, delegateId: 'ivan' } : user));
  const nodes = {
    marco: { fallback: [{ type: 'USER', id: 'femi' }] },
    own: { approvers: [{ type: 'USER', id: 'ada' }], whenApplicant: 'SKIP' },
    again: { approvers: [{ type: 'USER', id: 'ben' }], whenRepeated: 'SKIP' },
    named: { approvers: [{ type: 'FORM_FIELD', id: 'owner' }, { type: 'BUDDY' }] },
  };
  const owner = { key: 'owner', label: 'Owner', type: 'user', required: true };
  await openSimulator(
    sketch('start -> ada -> marco -> hana -> own -> again -> named -> end', {
      nodes,
      form: [owner],
    }),
    {
      directory: createDirectory({ users: away }),
      approverKinds: { BUDDY: { label: 'Buddy', resolve: async () => ['jo'] } },
    },
  );
  await pick('Owner', 'Lena Fischer');
  await expectRoute('Lena Fischer, Jo Martin');
  expect(
    [...document.querySelectorAll('.afd-route .afd-hint')].map((hint) => hint.textContent),
  ).toEqual([
    'Ada Okafor is the applicant, so their leader is asked.',
    'Marco Bianchi has left.',
    'Nobody was found for “Marco Bianchi (has left)”.',
    'The fallback stands in: Femi Adeyemi.',
    'Ivan Petrov stands in for Hana Sato.',
    'Ada Okafor is the applicant, so this step is skipped.',
    'Ben Carter has already approved, and is not asked again.',
  ]);
  await pick('Owner', 'Ada Okafor');
  await expectIn('.afd-simulator-route', 'Owner must be someone other than the applicant.');
});

test('An edit is rolled back by a return, and a resubmitted form is routed afresh.', async () => {
  const nodes = { ben: { name: 'Lead', fields: { amount: 'EDIT', secret: 'HIDE' } } };
  const lines = ['start -> ben -> split [amount > 5000] -> chen -> end', 'split [default] -> end'];
  await run(sketch(lines, { nodes, form }));
  await expect.element(card('Lead')).not.toMatchTextContent('Salary');
  const amount = page.getByRole('textbox', { name: 'Amount' });
  await amount.fill('lots');
  await press('Approve: Ben Carter');
  await expect
    .element(card('Lead').getByRole('alert'))
    .toMatchTextContent('Amount must be a number');
  await amount.fill('9000');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Raised</b>');
  await press('Approve: Ben Carter');
  await expectTold('Amount: 1,000 → 9,000');
  await expectTold('<b>Raised</b>');

  await choose('More actions for Chen Wei', 'Return');
  await expect.element(page.getByLabelText('Return to')).toMatchTextContent('LeadThe applicant');
  await press('Return');
  await expectTold('Amount: 9,000 → 1,000');
  await expectTold('Taken back');
  await expectMark('ben', 'active');
  expect(markOf('chen')).toBeUndefined();
  expect(document.querySelector('[data-edge-id="start-ben"]').dataset.mark).toBe('done');

  await choose('More actions for Ben Carter', 'Return');
  await press('Return');
  await expectTold('Ben Carter returned the request to the applicant');
  await amount.fill('200');
  await press('Resubmit');
  await press('Approve: Ben Carter');
  await expectTold('Amount 200 ≤ 5,000');
  await expectTold('The request was approved');
});

test('A task is transferred, given a signer and reassigned, but never to the applicant.', async () => {
  await run(expenseFlow);
  await choose('More actions for Ben Carter', 'Transfer');
  await pick('Transfer to', 'Ada Okafor');
  await press('Transfer');
  await expect.element(card('Line manager')).toMatchTextContent('Ada Okafor is the applicant');
  await pick('Transfer to', 'Lena Fischer');
  await press('Transfer');
  await choose('More actions for Lena Fischer', 'Add a signer');
  await pick('Signer to add', 'Ivan Petrov');
  await press('Add a signer');
  await choose('More actions for Ivan Petrov', 'Reassign');
  await pick('Reassign to', 'Jo Martin');
  await press('Reassign as administrator');
  await press('Approve: Lena Fischer');
  await expectMark('manager', 'active');
  await press('Approve: Jo Martin');
  await expectMark('manager', 'done');
  await expectTold('An administrator moved the task from Ivan Petrov to Jo Martin');
});

test('Withdrawing is offered only while the flow allows it, and cancelling always.', async () => {
  await run({ ...expenseFlow, settings: { withdraw: 'BEFORE_FIRST_APPROVAL' } });
  await choose('Actions on the request', 'Withdraw');
  await expectTold('Ada Okafor withdrew the request');
  await press('Step back');
  await press('Approve: Ben Carter');
  await expectMark('finance', 'active');
  await press('Actions on the request');
  await expect
    .element(page.getByRole('menuitem', { name: 'Withdraw' }))
    .toHaveAttribute('aria-disabled', 'true');
  await page.getByRole('menuitem', { name: 'Cancel' }).click();
  await expectTold('An administrator cancelled the request.');
});

test('The clock reminds and then escalates.', async () => {
  await run(expenseFlow);
  await press('+1 hour');
  await expectIn('.afd-clock', '1 hour after submitting · Next timer in 23 hours');
  await press('+1 day');
  await expectTold('+ 1 dayReminded Ben Carter after 1 day');
  await press('To the next timer');
  await expectTold('+ 3 daysEscalated from Ben Carter to Chen Wei');
  await expect.element(button('Approve: Chen Wei')).toBeVisible();
});

test('An action that fails and times out four times sends a copy and rejects the request.', async () => {
  await run(executionFlow);
  await press('Approve: Ben Carter');
  await page.getByRole('textbox', { name: 'Message' }).fill('Disk full');
  await press('Fail');
  await expectTold('Disk full');
  await expect.element(card('Run the export')).toMatchTextContent('Attempt 2');
  await press('+1 hour');
  await expectTold('Sent a copy to Jo Martin');
  await expectTold('The flow rejects this request: The export failed four times');
  await press('Reset');
  await submit();
  await press('Approve: Ben Carter');
  await press('Complete');
  await expectMark('end', 'done');
});

test('An inclusive fork starts the branches that hold, and its join waits for those alone.', async () => {
  const lines = [
    'start -> some [amount > 10] -> ben -> join -> end',
    'some [amount > 100] -> wait -> join',
    'some [amount > 5000] -> chen -> join',
    'some [default] -> dana -> join',
  ];
  await run(sketch(lines, { form, nodes: { wait: { event: 'signed', seconds: 86_400 } } }));
  await expectTold('Amount 1,000 ≤ 5,000');
  await press('Approve: Ben Carter');
  await expect.element(card('Wait for all')).toMatchTextContent('1 of 2 branches have arrived');
  await expectMark('join', 'waiting');
  await press('The event arrives');
  await expectTold('The request was approved');
});

test('The canvas follows a request into a subprocess, and a breadcrumb leads out.', async () => {
  await run(purchaseFlow, { flows: [contractFlow], defaultForm: { newSupplier: true } });
  await press('Approve: Ben Carter');
  await expectMark('legal', 'active');
  expect(textOf('.afd-trail')).toBe('Purchase orderContract');
  await press('Purchase order');
  await expectMark('contract', 'active');
  await userEvent.click(document.querySelector('[data-node-id="contract"]'));
  await press('Reject: Ivan Petrov');
  await expectMark('legal', 'failed');
  await press('Purchase order');
  await expectMark('contract', 'failed');
  await expectMark('budget', 'missed');
});
