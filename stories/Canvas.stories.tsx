import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import type { Flow } from 'approval-flow-designer/core';
import { expect, fireEvent, userEvent, waitFor, within } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../demo/samples/purchase.ts';

const PATIENCE = { timeout: 30_000 };
const TEAMS = Array.from({ length: 200 }, (_, index) => `team${index + 1}`);

const everyTeam: Flow = {
  formatVersion: 1,
  code: 'sign-off',
  version: 1,
  name: 'Sign-off by every team',
  nodes: [
    { id: 'start', type: 'START' },
    ...TEAMS.map((id, index): Flow['nodes'][number] => ({
      id,
      type: 'TASK',
      name: `Team ${index + 1}`,
      approvers: index === 120 ? [] : [{ type: 'LEADER' }],
    })),
    { id: 'end', type: 'END' },
  ],
  edges: [...TEAMS, 'end'].map((to, index) => ({
    id: `to-${to}`,
    from: TEAMS[index - 1] ?? 'start',
    to,
  })),
};

const meta = {
  title: 'Designer/Canvas',
  component: FlowDesigner,
  args: { directory, flows: [contractFlow], defaultValue: expenseFlow },
  render: (args) => (
    <div style={{ height: '100vh' }}>
      <FlowDesigner {...args} />
    </div>
  ),
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

const find = (root: HTMLElement, role: string, name: string | RegExp) =>
  within(root).findByRole(role, { name }, PATIENCE);

export const AddingAStep: Story = {
  async play({ canvasElement: root }) {
    await userEvent.click(await find(root, 'button', /between Line manager and Size of claim/));
    await expect(await find(root, 'menuitem', 'In parallel')).toBeVisible();
  },
};

export const AStepJustAdded: Story = {
  async play({ canvasElement: root }) {
    await userEvent.click(await find(root, 'button', 'Approval'));
    const card = await find(root, 'group', /^Approval, Choose approvers/);
    await expect(card).toHaveAttribute('data-problem', 'info');
  },
};

export const ContextMenu: Story = {
  async play({ canvasElement: root }) {
    const card = await find(root, 'group', /^Board/);
    const { x, y } = card.getBoundingClientRect();
    await fireEvent.contextMenu(card, { clientX: x + 160, clientY: y + 40 });
    await expect(await find(root, 'menuitem', 'Duplicate')).toBeVisible();
  },
};

export const Searching: Story = {
  async play({ canvasElement: root }) {
    await userEvent.click(await find(root, 'button', 'Find a step'));
    await userEvent.type(await find(root, 'combobox', 'Step, person or condition'), 'amount');
    await expect(await find(root, 'option', /Amount > 5,000/)).toBeVisible();
  },
};

export const LeftToRight: Story = {
  args: { defaultValue: { ...purchaseFlow, layout: { direction: 'horizontal' } }, theme: 'dark' },
  async play({ canvasElement: root }) {
    const start = (await find(root, 'group', 'Submitted')).getBoundingClientRect();
    const first = (await find(root, 'group', /^Line manager/)).getBoundingClientRect();
    await expect(first.left).toBeGreaterThan(start.right);
  },
};

export const LargeFlowFitted: Story = {
  args: { defaultValue: everyTeam },
  async play({ canvasElement: root }) {
    await userEvent.click(await find(root, 'button', 'Fit to view'));
    const fault = () => root.querySelector('.afd-overview [data-problem=error]');
    await waitFor(() => expect(fault()).not.toBeNull(), PATIENCE);
  },
};
