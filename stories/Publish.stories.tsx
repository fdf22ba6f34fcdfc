import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import { fn } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { higherLimitFlow, testedExpenseFlow, withConditions } from './next-expense-flow.ts';
import { driver, fullHeight } from './simulating.tsx';
import { unfinishedFlow } from './unfinished-flow.ts';

const meta = {
  title: 'Designer/Publish',
  component: FlowDesigner,
  decorators: [fullHeight],
  args: { defaultValue: testedExpenseFlow, directory, onPublish: fn() },
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

const showing = (text: string): Story => ({
  async play({ canvasElement }) {
    const { press, expectText } = driver(canvasElement);
    await press('Publish');
    await expectText(text);
  },
});

const confirming = (text: string): Story => ({
  async play({ canvasElement }) {
    const { press, expectText } = driver(canvasElement);
    await press('Publish');
    await expectText('All 2 scenarios pass');
    await press('Publish version 1');
    await expectText(text);
  },
});

export const FirstVersion = showing('All 2 scenarios pass');

export const NextVersion: Story = {
  args: { defaultValue: withConditions({ e4: 'amount > 1000' }), published: expenseFlow },
  ...showing('no longer goes to Finance review'),
};

export const FailingScenario: Story = {
  args: { defaultValue: higherLimitFlow, published: expenseFlow },
  ...showing('Publish anyway'),
};

export const Refused: Story = {
  args: { defaultValue: unfinishedFlow },
  ...showing('errors before publishing'),
};

export const Failed: Story = {
  args: { onPublish: fn(() => Promise.reject(new Error('The server answered 503.'))) },
  ...confirming('your draft is kept'),
};

export const Published = confirming('Version 1 is published.');
