import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { parseFlow } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { directory } from '../../demo/samples/organisation.ts';
import { onUse } from '../../src/ui/controls/on-use.tsx';
import { card } from '../support/canvas.ts';
import { openDesigner } from '../support/designer.tsx';
import { sketch } from '../support/sketch.ts';

afterEach(() => vi.restoreAllMocks());

const button = (name) => page.getByRole('button', { name, exact: true });
const shown = (text) => expect.element(page.getByText(text).first()).toBeVisible();

function askingOnly(approver) {
  const flow = sketch('start -> step -> end');
  flow.nodes.find(({ id }) => id === 'step').approvers = [approver];
  return flow;
}

test('a part that cannot be fetched twice offers the draft as a file, and can still recover', async () => {
  let isGone = true;
  const Part = onUse(async () => {
    if (isGone) throw new Error('404');
    return () => <p>The part</p>;
  });
  const host = await openDesigner(expenseFlow, { renderInspector: () => <Part /> });
  await page.getByRole('textbox', { name: 'Name' }).fill('Unsaved');
  await button('Try again').click();

  const saved = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  await button('Save a copy').click();
  expect(parseFlow(await saved.mock.calls[0][0].text()).flow).toEqual(host.flow);
  expect(host.flow.name).toBe('Unsaved');

  isGone = false;
  await button('Try again').click();
  await shown('The part');
});

test.each([
  ['rejects', () => Promise.reject(new Error('Down'))],
  ['throws', () => JSON.parse('<html>')],
])('a directory that %s is reported, and a retry brings the names', async (_how, fail) => {
  let isDown = true;
  const getUser = (id) => (isDown ? fail() : directory.getUser(id));
  await openDesigner(askingOnly({ type: 'USER', id: 'ben' }), {
    directory: { ...directory, getUser },
  });
  await shown('some names are shown as ids');
  isDown = false;
  await button('Try again').click();
  await expect.element(card('step')).toMatchTextContent('Ben Carter');
  await expect.element(page.getByText('some names are shown as ids')).not.toBeInTheDocument();
});

test('a directory that answers in the wrong shape is told what is wrong', async () => {
  await openDesigner(askingOnly({ type: 'ROLE', id: 'finance' }), {
    directory: { ...directory, search: async () => ({ items: [] }) },
  });
  const cause = 'The entries from directory.search must be a list, but got { items }.';
  await expect.element(page.getByText(cause)).toBeVisible();
});

test('someone whom a database marks as inactive with 0 is flagged on the card', async () => {
  await openDesigner(askingOnly({ type: 'USER', id: 'ben' }), {
    directory: { ...directory, getUser: (id) => ({ id, name: 'Ben', active: 0 }) },
  });
  await expect.element(card('step')).toMatchTextContent('Ben (has left)');
});

test('a directory that keeps silent is reported, and its late answer is still used', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const late = (method) => (question) => promise.then(() => directory[method](question));
  await openDesigner(askingOnly({ type: 'USER', id: 'ben' }), {
    directory: { ...directory, getUser: late('getUser'), search: late('search') },
  });
  await card('step').click();
  await userEvent.click(document.querySelector('.afd-picker'));
  await shown('The directory is taking long');
  await shown('some names are shown as ids');
  resolve();
  await expect.element(card('step')).toMatchTextContent('Ben Carter');
  await expect.element(page.getByRole('option', { name: /Ada Okafor/ })).toBeVisible();
});

test('an id that the directory does not know is flagged on the card', async () => {
  await openDesigner(askingOnly({ type: 'USER', id: 'u17' }));
  await expect.element(card('step')).toMatchTextContent('u17 (not in the directory)');
});

test('an approver kind that throws leaves the canvas, the outline and the settings working', async () => {
  vi.spyOn(console, 'error').mockReturnValue();
  const fail = () => {
    throw new Error('No cost centre');
  };
  const owner = { label: 'Budget owner', resolve: fail, describe: fail, renderPicker: fail };
  const host = await openDesigner(askingOnly({ type: 'owner' }), { approverKinds: { owner } });
  await expect.element(card('step')).toMatchTextContent('Budget owner');
  await button('Outline').click();
  await shown('Approval by Budget owner');
  await card('step').click();
  await expect.element(page.getByRole('alert')).toMatchTextContent('No cost centre');
  await page.getByRole('textbox', { name: 'Name' }).fill('Budget');
  expect(host.flow.nodes.find(({ id }) => id === 'step').name).toBe('Budget');
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await shown('No cost centre');
});

test('markup in names stays text on every tab', async () => {
  const markup = '<img data-planted src=""><b>&amp;</b>';
  const flow = structuredClone({ ...expenseFlow, name: markup });
  for (const part of [...flow.nodes, ...flow.edges]) part.name = markup;
  for (const field of flow.form) field.label = markup;
  const getUser = async (id) => ({ ...(await directory.getUser(id)), name: markup });
  await openDesigner(flow, { directory: { ...directory, getUser } });
  async function expectText(selector) {
    await expect.poll(() => document.querySelector(selector)?.textContent).toContain(markup);
    expect(document.querySelector('[data-planted]')).toBeNull();
  }
  await expectText('.afd-pane');
  await button('Outline').click();
  await expectText('.afd-outline-pane');
  await page.getByRole('tab', { name: 'Form' }).click();
  await expectText('.afd-form-preview');
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await button('Step through').click();
  await expect.element(page.getByText('Timeline', { exact: true })).toBeVisible();
  await expectText('.afd-panel');
});

test('when the focused control is removed, undo still works, and the host’s focus is left alone', async () => {
  const host = await openDesigner(expenseFlow);
  await page.getByRole('application').getByText('Line manager').click();
  await page.getByText('Reminders').click();
  await button('Remove timer 2').click();
  expect(host.flow).not.toEqual(expenseFlow);
  await expect.poll(() => document.activeElement.closest('details')).not.toBeNull();
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(host.flow).toEqual(expenseFlow);

  const outside = document.body.appendChild(document.createElement('input'));
  button('Remove timer 2').element().focus();
  outside.focus();
  button('Remove timer 2').element().click();
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(document.activeElement).toBe(outside);
  outside.remove();
});
