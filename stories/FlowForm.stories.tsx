import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowForm } from 'approval-flow-designer';
import type { Field } from 'approval-flow-designer/core';
import { expect, fn } from 'storybook/test';
import { directory } from '../demo/samples/organisation.ts';
import { purchaseFlow } from '../demo/samples/purchase.ts';
import { driver } from './simulating.tsx';

const fields: Field[] = [
  ...(purchaseFlow.form ?? []),
  { key: 'budget', label: 'Budget', type: 'number', max: 50_000 },
  { key: 'due', label: 'Needed by', type: 'date' },
  { key: 'terms', label: 'Payment terms', type: 'select', options: ['In advance', '30 days'] },
  { key: 'sites', label: 'Sites', type: 'multiselect', options: ['Berlin', 'Lagos', 'Shanghai'] },
  { key: 'owner', label: 'Project owner', type: 'user' },
  { key: 'notes', label: 'Notes', type: 'textarea' },
  { key: 'quote', label: 'Quote', type: 'custom' },
];

const meta = {
  title: 'Components/FlowForm',
  component: FlowForm,
  tags: ['autodocs'],
  args: {
    fields,
    directory,
    style: { maxWidth: 520, padding: 24 },
    onChange: fn(),
    renderField: ({ value }) => <em>{typeof value === 'string' ? value : 'No file'}</em>,
    defaultValue: {
      supplier: 'Northwind',
      items: [{ item: 'Laptops', price: 12_000 }],
      due: '2027-03-01',
      sites: ['Lagos'],
      owner: 'hana',
      quote: 'northwind.pdf',
    },
  },
} satisfies Meta<typeof FlowForm>;

export default meta;
type Story = StoryObj<typeof meta>;

export const EveryFieldType: Story = {
  async play({ canvasElement, args }) {
    await driver(canvasElement).type('Budget', '15,000');
    await expect(args.onChange).toHaveBeenLastCalledWith(
      expect.objectContaining({ budget: 15_000 }),
    );
  },
};

export const WithProblems: Story = {
  args: { showProblems: true, defaultValue: { budget: 60_000, items: [{ item: 'Desk' }] } },
  play: ({ canvasElement }) => driver(canvasElement).expectText('Budget must be at most 50,000.'),
};

export const AsAnApproverSeesIt: Story = {
  args: { access: { budget: 'EDIT', owner: 'HIDE' } },
  async play({ canvas }) {
    await expect(canvas.getAllByRole('textbox')).toHaveLength(1);
    await expect(canvas.queryByText('Project owner')).toBeNull();
  },
};

export const ReadOnly: Story = {
  args: { readOnly: true },
  play: ({ canvasElement }) => driver(canvasElement).expectText('Mar 1, 2027'),
};

export const Dark: Story = { ...WithProblems, args: { ...WithProblems.args, theme: 'dark' } };
