import { expect, test } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { openDesigner } from '../support/designer.tsx';
import { sketch } from '../support/sketch.ts';

const flow = sketch(
  ['start -> split [kind == "Travel" && amount > 5] -> ben -> end', 'split [default] -> end'],
  {
    nodes: { ben: { name: 'Manager', fields: { amount: 'HIDE' } } },
    form: [
      { key: 'amount', label: 'Amount', type: 'number', required: true },
      { key: 'kind', label: 'Kind', type: 'select', required: true, options: ['Travel', 'Meals'] },
    ],
  },
);
const input = (name) => page.getByRole('textbox', { name, exact: true });
const unfold = (label) =>
  page.getByRole('button', { name: new RegExp(`^${label}`), expanded: false }).click();

async function openForm(initial = flow) {
  const host = await openDesigner(initial);
  await page.getByRole('tab', { name: 'Form' }).click();
  return host;
}

async function add(button, type, label) {
  await page.getByRole('button', { name: button }).click();
  await page.getByRole('menuitem', { name: type, exact: true }).click();
  await expect.poll(() => document.activeElement.value).toBe(type);
  await userEvent.keyboard(label);
}

test('fields and columns are added by type, get keys from their labels, and show in the preview', async () => {
  const host = await openForm(sketch('start -> end'));
  await add('Add a field', 'One choice', 'Cost centre');
  await input('Add an option').click();
  await userEvent.keyboard('North{Enter}South{Enter}');
  await add('Add a field', 'List of rows', 'Items');
  await add('Add a column', 'Number', 'Unit price');
  await input('Minimum').fill('0');
  expect(host.flow.form).toEqual([
    {
      key: 'costCentre',
      label: 'Cost centre',
      type: 'select',
      required: true,
      options: ['North', 'South'],
    },
    {
      key: 'items',
      label: 'Items',
      type: 'list',
      required: true,
      fields: [{ key: 'unitPrice', label: 'Unit price', type: 'number', required: true, min: 0 }],
    },
  ]);
  await page
    .getByRole('region', { name: 'Preview' })
    .getByLabelText('Cost centre')
    .selectOptions('South');
});

test('renaming a key or an option rewrites what uses it, and a new label leaves the key alone', async () => {
  const host = await openForm();
  await unfold('Amount');
  await input('Label').fill('Total');
  expect(host.flow.form[0].key).toBe('amount');
  await input('Key').fill('kind');
  await expect.element(page.getByRole('alert')).toMatchTextContent('Kind');
  await input('Key').fill('total');
  await userEvent.keyboard('{Enter}');
  await unfold('Kind');
  await input('Option 1').fill('Trips');
  await userEvent.tab();
  expect(host.flow.edges[1].condition).toBe('kind == "Trips" && total > 5');
  expect(host.flow.nodes[2].fields).toEqual({ total: 'HIDE' });
});

test('deleting a field that is in use shows where, and can be called off', async () => {
  const host = await openForm();
  await page.getByRole('button', { name: 'Delete Amount' }).click();
  await expect
    .element(page.getByRole('dialog'))
    .toMatchTextContent(/Condition: Kind is Travel.*Form access of Manager/);
  await page.getByRole('button', { name: 'Keep it' }).click();
  expect(host.changes).toEqual([]);
  await page.getByRole('button', { name: 'Delete Amount' }).click();
  await page.getByRole('button', { name: 'Delete anyway' }).click();
  expect(host.ref.current.validate().map(({ rule }) => rule)).toContain('condition-type');
});

test('Enter during Chinese composition does not commit the field', async () => {
  const host = await openForm();
  await unfold('Kind');
  await input('Add an option').click();
  await cdp().send('Input.imeSetComposition', {
    text: 'chalv',
    selectionStart: 5,
    selectionEnd: 5,
  });
  await cdp().send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await cdp().send('Input.insertText', { text: '差旅' });
  expect(host.changes).toEqual([]);
  await userEvent.keyboard('{Enter}');
  expect(host.flow.form[1].options).toEqual(['Travel', 'Meals', '差旅']);
});
