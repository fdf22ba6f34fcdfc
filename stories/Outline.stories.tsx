import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import { expect, userEvent, within } from 'storybook/test';
import { directory } from '../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../demo/samples/purchase.ts';
import { unfinishedFlow } from './unfinished-flow.ts';

const PATIENCE = { timeout: 30_000 };

async function chooseLine(root: HTMLElement, name: RegExp, outline = 'Outline') {
  const designer = within(root);
  await userEvent.click(await designer.findByRole('button', { name: outline }, PATIENCE));
  const line = await designer.findByRole('treeitem', { name }, PATIENCE);
  await userEvent.click(line);
  await expect(line).toHaveAttribute('aria-selected', 'true');
  return within(line);
}

const meta = {
  title: 'Designer/Outline',
  component: FlowDesigner,
  args: { directory, flows: [contractFlow], defaultValue: purchaseFlow },
  render: (args) => (
    <div style={{ height: '100vh' }}>
      <FlowDesigner {...args} />
    </div>
  ),
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NestedBlocks: Story = {
  async play({ canvasElement }) {
    await chooseLine(canvasElement, /Budget check/);
  },
};

export const ReadOnly: Story = { ...NestedBlocks, args: { readOnly: true } };

export const Chinese: Story = {
  args: { locale: 'zh-CN' },
  async play({ canvasElement }) {
    await chooseLine(canvasElement, /同时进行/, '大纲');
  },
};

/** A loop reads as "go back", and each problem stands under its line. */
export const LoopAndProblems: Story = {
  args: { defaultValue: unfinishedFlow },
  async play({ canvasElement }) {
    const line = await chooseLine(canvasElement, /can wait for ever/);
    await expect(
      await line.findByRole('button', { name: 'Turn it into a merge' }, PATIENCE),
    ).toBeVisible();
  },
};

export const LoopAndProblemsInDark: Story = {
  ...LoopAndProblems,
  args: { ...LoopAndProblems.args, theme: 'dark' },
};
