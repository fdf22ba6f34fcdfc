import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FlowForm } from 'approval-flow-designer';
import { checkForm } from 'approval-flow-designer/core';
import { directory } from '../../demo/samples/organisation.ts';
import { card, expectIn, pick, press, textOf } from '../support/simulator.tsx';

const field = (key, type, rest) => ({ key, label: key, type, ...rest });
const fields = [
  field('Title', 'text', { required: true }),
  field('Notes', 'textarea'),
  field('Amount', 'number', { max: 9000 }),
  field('Urgent', 'boolean'),
  field('Day', 'date'),
  field('Kind', 'select', { options: ['Travel', 'Meals'] }),
  field('Sites', 'multiselect', { options: ['Berlin', 'Lagos'] }),
  field('Owner', 'user'),
  field('Items', 'list', { fields: [field('Price', 'number', { required: true })] }),
  field('Receipt', 'custom'),
];
const input = (name) => page.getByLabelText(name, { exact: true });

async function openForm(props) {
  const host = { onSubmit: vi.fn((event) => event.preventDefault()) };
  await render(
    <form onSubmit={host.onSubmit}>
      <FlowForm
        fields={fields}
        directory={directory}
        onChange={(value) => (host.value = value)}
        {...props}
      />
      <button type="submit">Send</button>
    </form>,
  );
  return host;
}

test('Every type of field gives a value that the engine accepts.', async () => {
  const renderField = ({ onChange }) => (
    <button type="button" onClick={() => onChange({ file: 'a.pdf' })}>
      Attach
    </button>
  );
  const host = await openForm({ renderField });
  await input('Title').fill('Trip');
  await input('Notes').fill('Two\nlines');
  await input('Amount').fill('1,250.50');
  await input('Urgent').click();
  await input('Day').fill('2027-03-01');
  await input('Kind').selectOptions('Meals');
  await input('Lagos').click();
  await input('Berlin').click();
  await pick('Owner', 'Hana Sato');
  for (const [index, price] of ['10', '20'].entries()) {
    await press('Add a row');
    await card(`Items, row ${index + 1}`)
      .getByRole('textbox')
      .fill(price);
  }
  await press('Remove row 1');
  await expect.element(input('Price')).toHaveValue('20');
  await press('Attach');
  expect(host.value).toEqual({
    Title: 'Trip',
    Notes: 'Two\nlines',
    Amount: 1250.5,
    Urgent: true,
    Day: '2027-03-01',
    Kind: 'Meals',
    Sites: ['Berlin', 'Lagos'],
    Owner: 'hana',
    Items: [{ Price: 20 }],
    Receipt: { file: 'a.pdf' },
  });
  expect(checkForm(fields, host.value).ok).toBe(true);
});

test('A problem shows once its field is left, and a half-typed number or date is never taken as blank.', async () => {
  const host = await openForm({ defaultValue: { Title: 'Trip' } });
  await input('Amount').fill('6.000,5');
  expect(textOf('form')).not.toContain('must be');
  await input('Urgent').click();
  expect(host.value.Urgent).toBe(true);
  await input('Day').click();
  await expect.element(input('Amount')).toHaveAccessibleDescription(/must be a number/);
  await userEvent.keyboard('03');
  await input('Title').click();
  await expectIn('form', 'Day must be a real date');
  expect(checkForm(fields, host.value).error.problems.map(({ path }) => path[0])).toEqual([
    'Amount',
    'Day',
  ]);

  await userEvent.keyboard('{Enter}');
  expect(host.onSubmit).not.toHaveBeenCalled();
  await press('Send');
  expect(host.onSubmit).toHaveBeenCalledOnce();
});

test('A step’s access hides fields, and leaves only those marked EDIT to be changed.', async () => {
  const defaultValue = { Title: 'Trip', Notes: 'Private', Amount: 9500, Owner: 'hana' };
  await openForm({ defaultValue, access: { Amount: 'EDIT', Notes: 'HIDE' }, showProblems: true });
  await expectIn('form', 'Amount must be at most 9,000.');
  expect(document.querySelectorAll('input, select, textarea')).toHaveLength(1);
  expect(textOf('form')).toContain('Hana Sato');
  expect(textOf('form')).not.toMatch(/Notes|Private/);
});

test('A keystroke among 200 fields draws none of the others again.', async () => {
  const many = [
    fields[0],
    ...Array.from({ length: 199 }, (_, index) => field(`f${index}`, 'custom')),
  ];
  const renderField = vi.fn(() => null);
  function Page() {
    const [value, setValue] = useState({});
    return <FlowForm fields={many} value={value} onChange={setValue} renderField={renderField} />;
  }
  await render(<Page />);
  expect(renderField).toHaveBeenCalled();
  renderField.mockClear();
  await userEvent.type(input('Title'), 'Trip');
  await expect.element(input('Title')).toHaveValue('Trip');
  expect(renderField).not.toHaveBeenCalled();
});
