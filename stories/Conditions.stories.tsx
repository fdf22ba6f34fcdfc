import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner, type FlowDesignerHandle } from 'approval-flow-designer';
import type { Flow } from 'approval-flow-designer/core';
import { createRef } from 'react';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';

const designer = createRef<FlowDesignerHandle>();
const PATIENCE = { timeout: 30_000 };

const withCondition = (condition: string): Flow => ({
  ...expenseFlow,
  form: [...(expenseFlow.form ?? []), { key: 'advance', label: 'Advance paid', type: 'number' }],
  edges: expenseFlow.edges.map((edge) => (edge.to === 'board' ? { ...edge, condition } : edge)),
});

const GROUPED = withCondition(
  'amount > 5000 && (category in ["Travel", "Training"] || advance != nil && advance >= 1000)',
);

async function openBranch(root: HTMLElement) {
  const canvas = within(root);
  await waitFor(() => expect(designer.current).not.toBeNull(), PATIENCE);
  designer.current?.focus('size');
  await waitFor(() => expect(root.querySelector('.afd-branch')).not.toBeNull(), PATIENCE);
  await userEvent.click(root.querySelector('.afd-branch') as HTMLElement);
  await canvas.findByRole('tab', { name: 'Rules' }, PATIENCE);
  return within(root.querySelector('.afd-condition') as HTMLElement);
}

async function expectExpression(root: HTMLElement, selector: string) {
  const editor = await openBranch(root);
  await userEvent.click(editor.getByRole('tab', { name: 'Expression' }));
  const find = () => root.querySelector('.afd-expression')?.shadowRoot?.querySelector(selector);
  await waitFor(() => expect(find()).toBeTruthy(), PATIENCE);
}

const meta = {
  title: 'Designer/Conditions',
  component: FlowDesigner,
  args: { directory, defaultValue: GROUPED },
  render: (args) => (
    <div style={{ height: '100vh' }}>
      <FlowDesigner {...args} ref={designer} />
    </div>
  ),
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Rules in groups. The guard of the optional field is written for you, and not shown as a rule. */
export const Rules: Story = {
  async play({ canvasElement }) {
    const editor = await openBranch(canvasElement);
    await expect(editor.getAllByRole('combobox', { name: 'Field' })).toHaveLength(3);
  },
};

/** A rule without its value is an error, so the flow cannot be published by mistake. */
export const UnfinishedRule: Story = {
  args: { defaultValue: expenseFlow },
  async play({ canvasElement }) {
    const editor = await openBranch(canvasElement);
    await userEvent.clear(editor.getByRole('textbox', { name: 'Value' }));
    await expect(designer.current?.validate().map(({ rule }) => rule)).toContain(
      'condition-syntax',
    );
  },
};

/** What has no inputs is shown in words, and stays as it was typed. */
export const KeptExpression: Story = {
  args: { defaultValue: withCondition('category == "Travel" && amount - (advance ?? 0) > 5000') },
  async play({ canvasElement }) {
    const editor = await openBranch(canvasElement);
    await expect(editor.getByText('Amount − Advance paid (0 if empty) > 5,000')).toBeVisible();
  },
};

export const Expression: Story = {
  play: ({ canvasElement }) => expectExpression(canvasElement, '.token-name'),
};

/** The markers come from the same checker as the list of problems. */
export const MistakeInTheDark: Story = {
  args: { theme: 'dark', defaultValue: withCondition('amuont > 5000 && category == "travel"') },
  play: ({ canvasElement }) => expectExpression(canvasElement, '.squiggly-error'),
};

export const ReadOnly: Story = {
  args: { readOnly: true },
  async play({ canvasElement }) {
    const editor = await openBranch(canvasElement);
    await expect(editor.getAllByRole('textbox', { name: 'Value' })[0]).toBeDisabled();
  },
};
