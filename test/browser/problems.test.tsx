import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { openDesigner } from '../support/designer.tsx';
import { randomFlow } from '../support/random-flow.ts';
import { sketch } from '../support/sketch.ts';

const form = [{ key: 'days', label: 'Days', type: 'number' }];
const broken = sketch(
  ['start -> split [days > 3] -> cc -> join -> end', 'split [default] -> join'],
  {
    form,
    nodes: { cc: { recipients: [{ type: 'LEADER' }] } },
  },
);
const panel = page.getByRole('group', { name: 'Problems' });
const rows = panel.getByRole('listitem');
const announced = () =>
  [...document.querySelectorAll('[aria-live]')].map((region) => region.textContent);

test('problems are listed, followed and fixed by keyboard, and the new count is announced', async () => {
  const host = await openDesigner(broken);
  await panel.getByRole('button', { name: '2 errors, 1 warning' }).click();
  expect(rows.elements().map((row) => row.textContent.split(':')[0])).toEqual([
    'Error',
    'Error',
    'Warning',
  ]);

  await userEvent.keyboard('{ArrowDown}{Enter}');
  await expect.element(rows.first()).toMatchTextContent('can wait for ever');
  await page.getByRole('button', { name: 'Outline' }).click();
  await expect
    .element(page.getByRole('treeitem', { selected: true }))
    .toMatchTextContent('Wait until all');
  expect(document.querySelectorAll('.afd-line[data-lit]').length).toBeGreaterThan(1);

  rows.first().getByRole('button', { name: 'Turn it into a merge' }).element().focus();
  await userEvent.keyboard('{Enter}');
  expect(host.flow.nodes.find(({ id }) => id === 'join').type).toBe('EXCLUSIVE_GATEWAY');
  await expect.poll(announced).toContain('1 error, 1 warning');

  await userEvent.keyboard('{Home}{Tab}{Enter}');
  expect(host.flow.edges[1].condition).toBe('days != nil && days > 3');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(host.flow.edges[1].condition).toBe('days > 3');
  await userEvent.keyboard('{Escape}');
  await expect.element(panel.getByRole('button', { expanded: false })).toHaveFocus();
});

test('one cause is one problem', async () => {
  await openDesigner(sketch(['start -> a', 'b -> c -> end']));
  await expect.element(panel.getByRole('button', { name: '1 error', exact: true })).toBeVisible();
});

test('a read-only designer offers no fix', async () => {
  await openDesigner(broken, { readOnly: true });
  await panel.getByRole('button', { expanded: false }).click();
  expect(rows.getByRole('button').elements()).toHaveLength(3);
});

test('a thousand problems are drawn a page at a time', async () => {
  const flow = randomFlow(1, 2000);
  for (const node of flow.nodes) delete node.approvers;
  await openDesigner(flow);
  await panel.getByRole('button', { name: /^1,\d+ errors/ }).click();
  expect(rows.elements()).toHaveLength(31);
  await userEvent.keyboard('{End}{Enter}');
  await expect
    .element(rows.nth(30).getByRole('button', { name: /Choose who approves/ }))
    .toHaveFocus();
  expect(rows.elements()).toHaveLength(61);
});
