import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { parseFlow, runScenarios } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { directory } from '../../demo/samples/organisation.ts';
import { openDesigner } from '../support/designer.tsx';
import {
  button,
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

const amount = () => page.getByRole('textbox', { name: 'Amount' });
const openTab = (name) => page.getByRole('tab', { name }).click();

test('The route relights as the form is typed, with names and reasons, and goes on leaving the tab.', async () => {
  const host = await openDesigner(expenseFlow);
  await openTab('Simulate');
  await amount().fill('5000');
  await expectRoute('Amount 5,000 ≤ 5,000');
  await expectMark('finance', 'route');
  await amount().fill('5001');
  await expectRoute('Amount 5,001 > 5,000');
  await expectRoute('Chen Wei, Dana Reyes, Elif Demir');
  await expectMark('board', 'route');
  expect(markOf('finance')).toBeUndefined();

  await pick('Applicant', 'Omar Haddad');
  await expectRoute('Nobody could be found to approve “Line manager”.');
  await expectMark('manager', 'failed');
  await amount().fill('');
  await expectIn('.afd-simulator-route', 'Fill in Amount to see the route.');
  await expectMark('manager', undefined);

  await amount().fill('1');
  await expectMark('start', 'route');
  await openTab('Design');
  await expectMark('start', undefined);
  expect(host.changes).toEqual([]);
});

test('A request is stepped node by node, back, played to its end and reset, and each step is announced.', async () => {
  await openSimulator(expenseFlow, { defaultForm: { amount: 600 } });
  await submit();
  await press('Next step');
  await expectMark('manager', 'active');
  await expectTold('Ben Carter approved');
  await press('Next step');
  await expectMark('size', 'active');
  await expectIn(
    '.afd > [aria-live]',
    'Went on to Finance review, Amount 600 ≤ 5,000, Amount 600 > 500',
  );
  expect(markOf('finance')).toBeUndefined();

  await press('Step back');
  await press('Step back');
  await expect.element(button('Approve: Ben Carter')).toBeVisible();
  expect(textOf('.afd-timeline')).not.toContain('Ben Carter approved');

  await press('Play');
  await expectTold('The request was approved');
  await expect.element(button('Play')).toHaveAttribute('aria-disabled', 'true');
  await press('Reset');
  await expect.element(amount()).toHaveValue('600');
});

test('Acting after stepping back replaces what followed, and the keyboard keeps its place.', async () => {
  await openSimulator(expenseFlow);
  await submit();
  await press('Next step');
  await expectTold('Ben Carter approved');
  await press('Step back');
  button('Reject: Ben Carter').element().focus();
  await userEvent.keyboard('{Enter}');
  await expectTold('Rejected at “Line manager”.');
  expect(textOf('.afd-timeline')).not.toContain('Ben Carter approved');
  await expect.element(button('Next step')).toHaveFocus();
});

test('A route and a run are saved as scenarios that pass, and the run survives an edit.', async () => {
  const host = await openDesigner(expenseFlow);
  await openTab('Simulate');
  await amount().fill('6000');
  await expectRoute('Board');
  await press('Save as scenario');
  await press('Save');
  await submit();
  await press('Approve: Ben Carter');
  await press('Reject: Chen Wei');
  await press('Save as scenario');
  await page.getByRole('textbox', { name: 'Name' }).fill('One against');
  await userEvent.keyboard('{Enter}');

  await expect.poll(() => host.flow.scenarios?.length).toBe(2);
  const { flow } = parseFlow(JSON.stringify(host.flow));
  expect(flow.scenarios).toMatchObject([
    { name: 'Ada Okafor · Amount 6,000', applicant: 'ada', expected: { status: 'APPROVED' } },
    {
      name: 'One against',
      moves: [
        { type: 'approve', nodeId: 'manager', assignee: 'ben' },
        { type: 'reject', nodeId: 'board', assignee: 'chen' },
      ],
      expected: { status: 'PENDING', edgeIds: ['e1', 'e2', 'e3'] },
    },
  ]);
  expect((await runScenarios(flow, { directory })).passed).toBe(true);

  await openTab('Design');
  await press('Undo');
  await openTab('Simulate');
  await expectTold('Chen Wei rejected');
});

test('Moves that no longer fit are replayed as far as they go, with the reason.', async () => {
  const defaultMoves = [
    { type: 'approve', nodeId: 'manager', assignee: 'ben' },
    { type: 'approve', nodeId: 'board', assignee: 'chen' },
  ];
  await openSimulator(expenseFlow, { defaultForm: { amount: 600 }, defaultMoves });
  await expectIn('.afd-present', 'Action 2 can no longer be taken');
  await press('Approve: Femi Adeyemi');
  await expectTold('The request was approved');
});

test('A flow with errors is not run, and each error leads to its place.', async () => {
  const nodes = expenseFlow.nodes.map((node) =>
    node.id === 'board' ? { ...node, approvers: [] } : node,
  );
  await openDesigner({ ...expenseFlow, nodes });
  await openTab('Simulate');
  await expectIn('.afd-panel', 'Fix 1 error to run this flow');
  await userEvent.click(document.querySelector('.afd-flow-error'));
  await expect
    .element(page.getByRole('tab', { name: 'Design' }))
    .toHaveAttribute('aria-selected', 'true');
});

test('A first form with a value that is no number says so.', async () => {
  await openSimulator(expenseFlow, { defaultForm: { amount: Number.NaN } });
  await expectIn('.afd-simulator-route', 'Amount must be a number');
});

test('Made-up people stand in when there is no directory.', async () => {
  await openSimulator(expenseFlow, { directory: undefined, defaultForm: { amount: 6000 } });
  await expectRoute('director 1, director 2, director 3');
  await submit();
  await press('Approve: Applicant’s leader');
  await expectMark('board', 'active');
});

test('A directory that cannot search still gives an applicant, and takes another by id.', async () => {
  const plain = { ...directory, search: undefined, listUsers: undefined };
  await openSimulator(expenseFlow, { directory: plain });
  await expectRoute('Approved, if everyone agrees');
  await page.getByLabelText('Applicant', { exact: true }).click();
  await userEvent.keyboard('kiran{Enter}');
  await expectRoute('Lena Fischer');
});

test('A move on which the directory fails can be tried again, and nothing is lost.', async () => {
  let isDown = false;
  const findUsers = async (query) => {
    if (isDown) throw new Error('HR system offline');
    return directory.findUsers(query);
  };
  await openSimulator(expenseFlow, {
    directory: { ...directory, findUsers },
    defaultForm: { amount: 6000 },
    defaultMoves: [],
  });
  await press('Next step');
  isDown = true;
  await press('Approve: Ben Carter');
  await expectIn('.afd-present', 'The directory did not answer: HR system offline');
  isDown = false;
  await press('Try again');
  await expectTold('Asked Chen Wei, Dana Reyes, Elif Demir');
});
