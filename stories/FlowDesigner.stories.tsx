import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { FlowDesigner } from 'approval-flow-designer';
import type { Flow } from 'approval-flow-designer/core';
import { executionFlow } from '../demo/samples/execution.ts';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../demo/samples/purchase.ts';

const meta = {
  title: 'Components/FlowDesigner',
  component: FlowDesigner,
  tags: ['autodocs'],
  args: {
    defaultValue: expenseFlow,
    directory,
    flows: [contractFlow],
    onChange: fn(),
    onPublish: fn(),
  },
  decorators: [
    (Story) => (
      <div style={{ height: '100vh' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

const patiently = { timeout: 15_000 };

const showing =
  (text: string | RegExp): Story['play'] =>
  async ({ canvas }) => {
    await expect((await canvas.findAllByText(text, {}, patiently)).length).toBeGreaterThan(0);
  };

export const Expense: Story = { play: showing('Finance review') };

/** Without a flow, the designer invites the first step. */
export const Empty: Story = { args: { defaultValue: undefined }, play: showing('Untitled flow') };

export const Dark: Story = {
  args: { defaultValue: purchaseFlow, theme: 'dark' },
  play: showing('Budget check'),
};

export const Chinese: Story = { args: { locale: 'zh-CN' }, play: showing('流程设置') };

export const ReadOnly: Story = {
  args: { readOnly: true, defaultValue: executionFlow },
  play: showing(/read-only/),
};

/** The box decides the arrangement, not the window. */
export const InADrawer: Story = { args: { style: { width: 600 } }, play: showing('Line manager') };

const unfinished: Flow = {
  ...expenseFlow,
  nodes: expenseFlow.nodes.map((node) => (node.id === 'board' ? { ...node, approvers: [] } : node)),
  edges: expenseFlow.edges.filter(({ condition }) => condition !== 'default'),
};

export const WithProblems: Story = {
  args: { defaultValue: unfinished },
  play: showing(/Otherwise/),
};

/** `target="gowind"` checks that server's rules and offers only what it can run. */
export const ForGoWind: Story = {
  name: 'For GoWind',
  args: { target: 'gowind' },
  play: showing(/GoWind/),
};

export const FormDesigner: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('tab', { name: 'Form' }));
    await userEvent.click(
      await canvas.findByRole('button', { name: /^Category/, expanded: false }, patiently),
    );
    await expect(canvas.getByLabelText('Option 1')).toHaveValue('Travel');
  },
};

export const Templates: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'More' }));
    await userEvent.click(await canvas.findByRole('menuitem', { name: 'Start from a template' }));
    await expect(
      await canvas.findByRole('button', { name: /^Leave request/ }, patiently),
    ).toBeVisible();
  },
};

/** Theme variables, an overridden message, and the host's own toolbar button and inspector section. */
export const Customised: Story = {
  args: {
    style: {
      '--afd-accent': 'light-dark(#0b6b57, #5ed6b8)',
      '--afd-radius': '3px',
    } as React.CSSProperties,
    messages: { 'node.END': 'Paid out' },
    renderToolbar: () => <button type="button">Help</button>,
    renderInspector: ({ flow }) => <p>This flow has {flow.nodes.length} nodes.</p>,
  },
  play: showing('Paid out'),
};
