import { FlowDiff } from 'approval-flow-designer';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { directory } from '../../demo/samples/organisation.ts';
import { higherLimitFlow, reworkedFlow } from '../../stories/next-expense-flow.ts';
import { openDesigner } from '../support/designer.tsx';

const button = (name) => page.getByRole('button', { name, exact: true });
const expectText = (text) => expect.poll(() => document.body.textContent).toContain(text);
const markOn = (id) => document.querySelector<HTMLElement>(`[data-node-id="${id}"]`)?.dataset.mark;
const published = { ...expenseFlow, version: 4 };
const untested = { ...higherLimitFlow, scenarios: [] };

const compare = (after) =>
  render(
    <div style={{ width: 1300, height: 860 }}>
      <FlowDiff before={expenseFlow} after={after} directory={directory} />
    </div>,
  );

test('Publishing is refused while there is an error, and leads to it', async () => {
  const onPublish = vi.fn();
  const nodes = expenseFlow.nodes.map((node) =>
    node.id === 'board' ? { ...node, approvers: [] } : node,
  );
  await openDesigner({ ...expenseFlow, nodes }, { onPublish });
  await button('Publish').click();
  await expectText('Fix 1 error before publishing');
  await button('Go to the error').click();
  await expect.element(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Board');
  await expect.poll(() => document.activeElement.closest('.afd-panel')).not.toBeNull();
  expect(onPublish).not.toHaveBeenCalled();
});

test('The next version is published once, however often it is asked for', async () => {
  let finish;
  const onPublish = vi.fn(() => new Promise((resolve) => (finish = resolve)));
  await openDesigner(untested, { onPublish, published });
  await button('Publish').click();
  await expectText('Amount above 5,000 up to 8,000');
  await button('Publish version 5').dblClick();
  await userEvent.keyboard('{Escape}');
  await button('Publish').click();
  await button('Publishing…').click({ force: true });
  finish();
  await expectText('Version 5 is published.');
  expect(onPublish.mock.calls).toEqual([[{ ...untested, version: 5 }]]);
  expect(page.getByRole('dialog').query()).toBeNull();
});

test('A failure is shown, keeps the draft, and can be tried again', async () => {
  const onPublish = vi.fn().mockRejectedValueOnce(new Error('The server is down.'));
  const host = await openDesigner(higherLimitFlow, { onPublish, published });
  await button('Publish').click();
  await expectText('Scenario “Conference abroad” fails');
  await button('Publish anyway').click();
  await expect.element(page.getByRole('alert')).toMatchTextContent('The server is down.');
  expect(host.changes).toEqual([]);
  await button('Publish anyway').click();
  await expectText('Version 5 is published.');
});

test('A failure that comes after the dialog was closed is still shown', async () => {
  let refuse;
  const onPublish = () => new Promise((_resolve, reject) => (refuse = reject));
  await openDesigner(expenseFlow, { onPublish });
  await button('Publish').click();
  await button('Publish version 1').click();
  await userEvent.keyboard('{Escape}');
  refuse({ message: 'Not allowed.' });
  await expectText('your draft is kept. Cause: Not allowed.');
});

test('FlowDiff marks added, removed and changed steps, and says settings and effects in words', async () => {
  await compare(reworkedFlow);
  await expect
    .poll(() => ['legal', 'payroll', 'finance', 'manager'].map(markOn))
    .toEqual(['added', 'removed', 'changed', undefined]);
  await expectText('How they decide Any  All');
  await expectText('Condition Amount > 5,000  Amount > 8,000');
  await expectText('Amount above 8,000 now goes to Legal check');
});

test('FlowDiff ignores layout', async () => {
  await compare({ ...expenseFlow, layout: { direction: 'horizontal' } });
  await expectText('The two versions are the same.');
});
