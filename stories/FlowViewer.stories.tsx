import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowViewer } from 'approval-flow-designer';
import { createEngine, type Instance } from 'approval-flow-designer/core';
import { directory } from '../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../demo/samples/purchase.ts';
import { driver, fullHeight } from './simulating.tsx';

const HOUR = 3_600_000;

/** A purchase request whose oldest open task has had each of these answers in turn. */
async function requestAfter(answers: ('approve' | 'reject')[]): Promise<Instance> {
  const engine = createEngine({ flows: [purchaseFlow, contractFlow], directory });
  const form = { supplier: 'Northwind', items: [{ item: 'Laptops', price: 12_000 }] };
  let now = Date.UTC(2027, 2, 1, 9);
  let result = await engine.start({
    id: 'PO-1',
    code: 'purchase',
    version: 1,
    applicant: 'ada',
    form,
    now,
  });
  for (const type of answers) {
    if (!result.ok) break;
    const task = result.instance.tasks.find(({ status }) => status === 'PENDING')!;
    const comment = type === 'reject' ? 'We have a contract with another supplier.' : undefined;
    now += 5 * HOUR;
    result = await engine.apply(result.instance, {
      type,
      taskId: task.id,
      actor: task.assignee,
      comment,
      now,
    });
  }
  if (!result.ok) throw new Error(result.error.message);
  return result.instance;
}

const meta = {
  title: 'Components/FlowViewer',
  component: FlowViewer,
  tags: ['autodocs'],
  decorators: [fullHeight],
  args: { flow: purchaseFlow, flows: [contractFlow], directory },
  render: (args, { loaded }) => <FlowViewer instance={loaded.instance} {...args} />,
} satisfies Meta<typeof FlowViewer>;

export default meta;
type Story = StoryObj<typeof meta>;

const after = (answers: ('approve' | 'reject')[], text: string): Story => ({
  loaders: [async () => ({ instance: await requestAfter(answers) })],
  play: ({ canvasElement }) => driver(canvasElement).expectText(text),
});

export const FlowOnly: Story = {
  play: ({ canvasElement }) => driver(canvasElement).expectText('Budget check'),
};

export const InProgress: Story = after(['approve', 'approve'], '1 of 2 branches have arrived');

export const Approved: Story = after(
  Array<'approve'>(5).fill('approve'),
  'The request was approved',
);

export const Rejected: Story = after(['approve', 'reject'], 'Rejected at “Budget check”.');

export const Dark: Story = { ...Rejected, args: { theme: 'dark' } };

export const OnAPhone: Story = { ...InProgress, args: { style: { width: 390 } } };

export const AnotherVersion: Story = {
  ...after([], 'This request runs on version 1'),
  args: { flow: { ...purchaseFlow, version: 2 } },
};
