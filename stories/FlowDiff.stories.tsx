import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDiff } from 'approval-flow-designer';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { higherLimitFlow, reworkedFlow, withConditions } from './next-expense-flow.ts';
import { driver, fullHeight } from './simulating.tsx';

const meta = {
  title: 'Components/FlowDiff',
  component: FlowDiff,
  tags: ['autodocs'],
  decorators: [fullHeight],
  args: { before: expenseFlow, after: reworkedFlow, directory },
} satisfies Meta<typeof FlowDiff>;

export default meta;
type Story = StoryObj<typeof meta>;

const showing = (text: string): Story => ({
  play: ({ canvasElement }) => driver(canvasElement).expectText(text),
});

export const StepsAndSettings = showing('now goes to Legal check');

export const HigherLimit: Story = {
  args: { after: higherLimitFlow },
  ...showing('Amount above 5,000 up to 8,000'),
};

export const SameRoutes: Story = {
  args: { after: withConditions({ e3: 'not (amount <= 5000)' }) },
  ...showing('Every request takes the same route as before.'),
};

export const NoChange: Story = {
  args: { after: expenseFlow },
  ...showing('The two versions are the same.'),
};

export const Incomplete: Story = {
  args: { after: withConditions({ e3: 'amount * amount > 25000000' }) },
  ...showing('This comparison is incomplete'),
};

export const VersionWithErrors: Story = {
  args: { after: withConditions({ e3: 'amount >' }) },
  ...showing('The routes cannot be compared'),
};

export const DarkInChinese: Story = {
  args: { theme: 'dark', locale: 'zh-CN' },
  ...showing('示例'),
};
