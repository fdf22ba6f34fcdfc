import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createEngine, serializeFlow } from 'approval-flow-designer/core';
import { directory } from '../../demo/samples/organisation.ts';
import { openDesigner } from '../support/designer.tsx';
import { sketch } from '../support/sketch.ts';

const button = (name) => page.getByRole('button', { name, exact: true });
const menuItem = (name) => page.getByRole('menuitem', { name });
const tab = (name) => page.getByRole('tab', { name, exact: true });
const input = (name) => page.getByRole('textbox', { name, exact: true });
const card = (name) =>
  page.getByRole('application').getByRole('group', { name: new RegExp(`^${name}`) });
const keys = (text) => userEvent.keyboard(text);
const expectNoProblems = () =>
  expect.element(page.getByText('No problems', { exact: true }).first()).toBeVisible();

async function insert(between, kind) {
  await button(`Add a step between ${between}`).click();
  await menuItem(new RegExp(`^${kind}`)).click();
}

async function addStep(between, kind, name, role?) {
  await insert(between, kind);
  await input('Name').click();
  await keys(name);
  await button(role ? 'A role' : 'Applicant’s leader').click();
  if (role) await page.getByRole('option', { name: role }).click();
}

async function startWithAmountBranch() {
  const host = await openDesigner(sketch('start -> end'));
  await tab('Form').click();
  await button('Add a field').click();
  await menuItem('Number').click();
  await expect.element(input('Label')).toHaveFocus();
  await keys('Amount');
  await tab('Design').click();
  await addStep('Submitted and Approved', 'Approval', 'Manager');
  await insert('Manager and Approved', 'Branch');
  await page.getByRole('combobox', { name: 'Field' }).selectOptions('Amount');
  await page.getByRole('combobox', { name: 'Comparison' }).selectOptions('is more than');
  await input('Value').click();
  await keys('5000');
  return host;
}

/** Who is asked and who is told, by the real engine. */
async function peopleFor(flow, amount) {
  const engine = createEngine({ flows: [flow], directory });
  const { steps, history } = await engine.preview({
    code: flow.code,
    version: flow.version,
    applicant: 'ada',
    form: { amount },
  });
  return {
    asked: steps.map(({ assignees }) => assignees),
    told: history.filter(({ type }) => type === 'notified').length,
  };
}

async function expectPolicy(flow) {
  expect(await peopleFor(flow, 5000)).toEqual({ asked: [['ben']], told: 1 });
  expect(await peopleFor(flow, 5001)).toEqual({
    asked: [['ben'], ['femi', 'greta'], ['ivan']],
    told: 1,
  });
  expect(flow.nodes.filter(({ type }) => type === 'PARALLEL_GATEWAY_FORK')).toHaveLength(1);
}

test('an admin builds a branching flow, breaks and mends it, simulates it, exports it and imports it again', async () => {
  const host = await startWithAmountBranch();
  await addStep('Branch and Merge, branch 1', 'Approval', 'Board', 'Directors');
  await expectNoProblems();

  await card('Manager').click();
  await button('Remove entry 1').click();
  await expect.element(card('Manager')).toHaveAttribute('data-problem', 'error');
  await card('Board').click();
  await page
    .getByRole('group', { name: 'Problems' })
    .getByRole('button', { name: /^Error: .*Manager/ })
    .click();
  await expect.element(button('Applicant’s leader')).toHaveFocus();
  await keys('{Enter}');
  await expectNoProblems();

  await tab('Simulate').click();
  const route = page.getByRole('list', { name: 'Route' });
  await input('Amount').fill('5000');
  await expect.element(route).toMatchTextContent(/Ben Carter.*Otherwise/);
  await expect.element(route).not.toMatchTextContent('Board');
  await input('Amount').fill('5001');
  await expect.element(route).toMatchTextContent(/Amount 5,001 > 5,000.*Board.*Chen Wei/);
  await expect.element(card('Board')).toHaveAttribute('data-mark', 'route');

  const addresses = vi.spyOn(URL, 'createObjectURL');
  await button('Export').click();
  await menuItem('Flow file').click();
  await expect.poll(() => addresses.mock.calls.length).toBe(1);
  const exported = await addresses.mock.calls[0][0].text();
  expect(exported).toBe(serializeFlow(host.flow));

  await tab('Design').click();
  await card('Board').click();
  await keys('{Delete}');
  expect(serializeFlow(host.flow)).not.toBe(exported);
  await button('Import').click();
  await expect.element(button('Choose a file')).toBeVisible();
  await userEvent.upload(
    document.querySelector('.afd input[type=file]'),
    new File([exported], 'flow.json'),
  );
  await expect.poll(() => serializeFlow(host.flow)).toBe(exported);
});

test('“manager; over 5,000 also finance and legal in parallel; copy to HR” is built without typing an expression', async () => {
  const host = await startWithAmountBranch();
  await insert('Branch and Merge, branch 1', 'In parallel');
  await addStep('Parallel split and Wait for all, branch 1', 'Approval', 'Finance', 'Finance team');
  await addStep('Parallel split and Wait for all, branch 2', 'Approval', 'Legal', 'Legal team');
  await addStep('Merge and Approved', 'Send a copy', 'Tell HR', 'HR team');
  await expectNoProblems();
  await expectPolicy(host.flow);
});

test('the same flow is built by keyboard alone', async () => {
  async function tabTo(target, shift = false) {
    await expect.element(target).toBeInTheDocument();
    for (let presses = 0; presses < 25 && document.activeElement !== target.element(); presses++) {
      await userEvent.tab({ shift });
    }
    await expect.element(target).toHaveFocus();
  }
  async function pickFromMenu(name) {
    await expect.element(page.getByRole('menu')).toBeVisible();
    const item = menuItem(new RegExp(`^${name}`));
    for (let presses = 0; presses < 12 && document.activeElement !== item.element(); presses++) {
      await keys('{ArrowDown}');
    }
    await keys('{Enter}');
  }
  const expectOnCanvas = () => expect.element(page.getByRole('application')).toHaveFocus();
  async function add(kind) {
    await keys('a');
    await pickFromMenu(kind);
    await expectOnCanvas();
  }
  async function pickRole(role) {
    await expect.element(page.getByPlaceholder('Search by name')).toHaveFocus();
    await keys(`${role}{Enter}`);
    await expect.element(button(role)).toHaveFocus();
  }
  async function complete(name, role?) {
    await keys('{Enter}');
    await expect.element(input('Name')).toHaveFocus();
    await keys(name);
    await tabTo(button(role ? 'A role' : 'Applicant’s leader'));
    await keys('{Enter}');
    if (role) await pickRole(role);
    await keys('{Escape}');
    await expectOnCanvas();
  }

  const host = await openDesigner(sketch('start -> end'));
  button('Untitled flow').element().focus();
  await tabTo(tab('Design'));
  await keys('{ArrowRight}');
  await tabTo(button('Add a field'));
  await keys('{Enter}');
  await pickFromMenu('Number');
  await expect.element(input('Label')).toHaveFocus();
  await keys('Amount');
  await tabTo(tab('Form'), true);
  await keys('{ArrowLeft}');
  await tabTo(page.getByRole('application'));

  await keys('{Home}');
  await add('Approval');
  await complete('Manager');
  await add('Branch');
  await keys('{Enter}');
  await tabTo(page.getByRole('combobox', { name: 'Field' }));
  await keys('Am');
  await tabTo(page.getByRole('combobox', { name: 'Comparison' }));
  await expect
    .element(page.getByRole('combobox', { name: 'Comparison' }))
    .toHaveDisplayValue('is more than');
  await tabTo(input('Value'));
  await keys('5000{Escape}');
  await expectOnCanvas();
  await add('In parallel');
  await keys('{ArrowDown}');
  await add('Approval');
  await complete('Finance', 'Finance team');
  await keys('{ArrowUp}{ArrowRight}');
  await add('Approval');
  await complete('Legal', 'Legal team');
  await keys('{End}{ArrowUp}');
  await add('Send a copy');
  await complete('Tell HR', 'HR team');
  await expectNoProblems();
  await expectPolicy(host.flow);
});
