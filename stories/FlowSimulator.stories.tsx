import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowSimulator } from 'approval-flow-designer';
import { fn } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { driver, fullHeight } from './simulating.tsx';

const meta = {
  title: 'Components/FlowSimulator',
  component: FlowSimulator,
  tags: ['autodocs'],
  decorators: [fullHeight],
  args: { flow: expenseFlow, directory, defaultForm: { amount: 6000 }, onSaveScenario: fn() },
} satisfies Meta<typeof FlowSimulator>;

export default meta;
type Story = StoryObj<typeof meta>;

const showing = (text: string): Story => ({
  play: ({ canvasElement }) => driver(canvasElement).expectText(text),
});

export const RouteAsYouType: Story = {
  async play({ canvasElement }) {
    const { type, expectText } = driver(canvasElement);
    await type('Amount', '5000');
    await expectText('Amount 5,000 ≤ 5,000');
  },
};

export const UnfinishedForm: Story = {
  args: { defaultForm: { amount: null } },
  ...showing('Fill in Amount to see the route.'),
};

export const Waiting: Story = {
  async play({ canvasElement }) {
    const { submit, expectText } = driver(canvasElement);
    await submit();
    await expectText('Waiting for Ben Carter');
  },
};

export const ReplayingAScenario: Story = {
  args: {
    defaultMoves: [
      { type: 'approve', nodeId: 'manager', comment: 'Receipts are attached.' },
      { type: 'reject', nodeId: 'board', assignee: 'chen' },
      { type: 'reject', nodeId: 'board', assignee: 'elif', comment: 'Over the budget.' },
    ],
  },
  ...showing('Rejected at “Board”.'),
};

export const Dark: Story = {
  args: { theme: 'dark', defaultMoves: [{ type: 'approve', nodeId: 'manager' }] },
  ...showing('Asked Chen Wei, Dana Reyes, Elif Demir'),
};

export const Chinese: Story = { args: { locale: 'zh-CN' }, ...showing('全部同意后通过') };

export const WithoutADirectory: Story = {
  args: { directory: undefined },
  ...showing('director 1'),
};

export const DirectoryDown: Story = {
  args: { directory: { ...directory, findUsers: () => Promise.reject(new Error('503')) } },
  ...showing('The directory did not answer: 503'),
};

export const FlowWithErrors: Story = {
  args: {
    flow: {
      ...expenseFlow,
      nodes: expenseFlow.nodes.map((node) =>
        node.id === 'board' ? { ...node, approvers: [] } : node,
      ),
    },
  },
  ...showing('Fix 1 error to run this flow'),
};
