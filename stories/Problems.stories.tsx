import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import { expect, userEvent, within } from 'storybook/test';
import { leaveFlow } from '../demo/samples/leave.ts';
import { directory } from '../demo/samples/organisation.ts';
import { unfinishedFlow } from './unfinished-flow.ts';

const problemsIn = async (root: HTMLElement) =>
  within(await within(root).findByRole('group', { name: 'Problems' }));

const meta = {
  title: 'Designer/Problems',
  component: FlowDesigner,
  args: { directory, defaultValue: unfinishedFlow },
  render: (args) => (
    <div style={{ height: '100vh' }}>
      <FlowDesigner {...args} />
    </div>
  ),
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NoProblems: Story = {
  args: { defaultValue: leaveFlow },
  async play({ canvasElement }) {
    await expect((await problemsIn(canvasElement)).getByText('No problems')).toBeVisible();
  },
};

/** The bar shows the first problem, with its fix. */
export const Fixed: Story = {
  async play({ canvasElement }) {
    const problems = await problemsIn(canvasElement);
    await userEvent.click(
      await problems.findByRole('button', { name: 'Turn it into a merge' }, { timeout: 15_000 }),
    );
    await expect(problems.getByRole('button', { name: /^2 errors/ })).toBeVisible();
  },
};

/** Choosing a problem selects its step, and lights up the path that causes it. */
export const List: Story = {
  async play({ canvasElement }) {
    const problems = await problemsIn(canvasElement);
    await userEvent.click(problems.getByRole('button', { name: /^3 errors/ }));
    await userEvent.click(problems.getByRole('button', { name: /can wait for ever/ }));
    await expect(problems.getAllByRole('listitem')).toHaveLength(4);
  },
};

export const ListInDark: Story = { ...List, args: { theme: 'dark' } };
