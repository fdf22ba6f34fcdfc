import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { purchaseFlow } from '../../demo/samples/purchase.ts';
import { emptyFlow } from '../../src/core/edit/insert.ts';
import { openDesigner } from '../support/designer.tsx';
import { randomFlow } from '../support/random-flow.ts';
import { sketch } from '../support/sketch.ts';

const tree = page.getByRole('tree', { name: 'Outline' });
const press = (keys) => userEvent.keyboard(keys);
const sentenceOf = (line) => line.querySelector('p').textContent;
const current = () => document.getElementById(tree.element().getAttribute('aria-activedescendant'));
const sentences = () =>
  tree
    .getByRole('treeitem')
    .elements()
    .map((line) => '  '.repeat(line.ariaLevel - 1) + sentenceOf(line));

async function openOutline(flow, props?) {
  const host = await openDesigner(flow, props);
  await page.getByRole('button', { name: 'Outline' }).click();
  await expect.element(tree).toBeVisible();
  tree.element().focus();
  return host;
}

async function add(name) {
  await press('a');
  const item = page.getByRole('menuitem', { name, exact: true });
  await expect.element(page.getByRole('menuitem').first()).toHaveFocus();
  const place = page.getByRole('menuitem').elements().indexOf(item.element());
  for (let count = 1; count <= place; count++) {
    await press('{ArrowDown}');
    await expect.element(page.getByRole('menuitem').nth(count)).toHaveFocus();
  }
  await press('{Enter}');
  await expect.element(tree).toHaveFocus();
}

test('a flow is built, named, reordered and taken apart by keyboard alone', async () => {
  const host = await openOutline(emptyFlow());
  await add('Approval');
  await press('{Enter}');
  await expect.element(page.getByRole('textbox', { name: 'Name' })).toHaveFocus();
  await press('Manager{Escape}');
  await expect.element(tree).toHaveFocus();
  await add('Branch');
  await add('Wait');
  await press('{ArrowLeft}b{Alt>}{ArrowUp}{/Alt}{ArrowLeft}');
  await add('Send a copy');
  expect(sentences()).toEqual([
    'The applicant submits the request.',
    'Manager: Approval by someone yet to be chosen.',
    'Take the first branch that applies:',
    '  If (no condition yet): go on.',
    '  If (no condition yet):',
    '    Wait for something yet to be chosen.',
    '  Otherwise: go on.',
    'A copy goes to someone yet to be chosen.',
    'The request is approved.',
  ]);
  await expect.element(current()).toMatchTextContent('Choose who gets the copy');

  await press('{Delete}{Home}{ArrowDown}{ArrowDown}{Delete}');
  await expect.element(page.getByText('Removed, with 1 step.').first()).toBeVisible();
  await press('{ArrowUp}{Backspace}{Delete}');
  expect([host.flow.nodes, host.flow.edges]).toEqual([emptyFlow().nodes, emptyFlow().edges]);
  await press('{Control>}z{/Control}');
  expect(sentences()).toHaveLength(3);
});

test('the outline follows a selection made elsewhere, unfolding to it, and a jump can be followed', async () => {
  const flow = sketch(['start -> a -> split [true] -> b -> a', 'split [default] -> end'], {
    nodes: { a: { name: 'Check' }, b: { approvers: [] } },
  });
  await openOutline(flow);
  await press('{ArrowDown}{ArrowDown}{ArrowLeft}');
  expect(sentences()).toHaveLength(4);
  await page
    .getByRole('group', { name: 'Problems' })
    .getByRole('button', { name: /Choose who/ })
    .click();
  await expect
    .element(tree.getByRole('treeitem', { selected: true }))
    .toMatchTextContent('yet to be chosen');
  await tree.getByRole('treeitem', { name: 'Go back to step 2, Check.' }).click();
  await press('{Enter}');
  expect(sentenceOf(current())).toMatch(/^Check: /);
});

test('a read-only outline can be walked but not changed', async () => {
  const host = await openOutline(purchaseFlow, { readOnly: true });
  await press('{ArrowDown}{Delete}a');
  expect(sentenceOf(current())).toMatch(/^Line manager/);
  expect([host.changes, page.getByRole('menu').elements()]).toEqual([[], []]);
});

test('of 2,000 steps only those in view are drawn, and the cursor stays in view', async () => {
  await openOutline(randomFlow(1, 2000));
  await press('{End}');
  expect(sentenceOf(current())).toBe('The request is approved.');
  await expect.element(current()).toBeInViewport();
  expect(sentences().length).toBeLessThan(60);
});

test('printing waits for names, has every line as text, and leaves the host’s page alone', async () => {
  const answers = [];
  const directory = {
    getUser: (id) =>
      new Promise((resolve) => answers.push(() => resolve({ id, name: `Dr ${id}` }))),
    findUsers: () => [],
  };
  const flow = { ...randomFlow(2, 300), name: '<b>Travel</b>' };
  flow.nodes.findLast(({ type }) => type === 'TASK').approvers = [{ type: 'USER', id: 'last' }];
  await openOutline(flow, { directory });
  const print = vi.fn();
  // The frame prints as soon as it is written, so its window is reached on the way in.
  const frameWindow = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, 'contentWindow');
  const spy = vi
    .spyOn(HTMLIFrameElement.prototype, 'contentWindow', 'get')
    .mockImplementation(function () {
      return Object.assign(frameWindow.get.call(this), { print });
    });
  const sheets = document.styleSheets.length;
  await page.getByRole('button', { name: 'Print as a policy' }).click();
  expect(print).not.toHaveBeenCalled();
  for (const answer of answers) answer();
  await expect.poll(() => print.mock.calls.length).toBe(1);
  spy.mockRestore();
  const { body } = document.querySelector('.afd iframe').contentDocument;
  expect(body.querySelector('h1').textContent).toBe('<b>Travel</b>');
  expect(body.textContent).toMatch(/Approval by Dr last\..*The request is approved\.$/);
  expect(document.styleSheets).toHaveLength(sheets);
});
