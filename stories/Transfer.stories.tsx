import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import { expect, userEvent, within } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';

const PATIENCE = { timeout: 30_000 };

const FLOWABLE_FILE = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:flowable="http://flowable.org/bpmn">
  <process id="travel" name="Travel request">
    <userTask id="review" name="Review" flowable:assignee="\${manager}" />
    <scriptTask id="book" name="Book the trip" />
    <sequenceFlow id="next" sourceRef="review" targetRef="book" />
  </process>
</definitions>`;

async function press(root: HTMLElement, name: string) {
  await userEvent.click(await within(root).findByRole('button', { name }, PATIENCE));
}

async function importText(root: HTMLElement, text: string) {
  await press(root, 'Import');
  const dialog = await within(root).findByRole('dialog');
  await userEvent.click(within(dialog).getByRole('textbox'));
  await userEvent.paste(text);
  await press(dialog, 'Import');
}

const meta = {
  title: 'Designer/Import and export',
  component: FlowDesigner,
  args: { directory, defaultValue: expenseFlow },
  decorators: (Designer) => (
    <div style={{ height: '100vh' }}>
      <Designer />
    </div>
  ),
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The message names the place and the cause, and the open flow stays as it was. */
export const BadFile: Story = {
  async play({ canvas, canvasElement }) {
    await importText(canvasElement, '{ "formatVersion": 1, "nodes": [,] }');
    await expect(await canvas.findByText(/line 1, column 33/, {}, PATIENCE)).toBeVisible();
  },
};

/** What could change who approves is listed first, and stays on the canvas as an error. */
export const ImportNotes: Story = {
  async play({ canvas, canvasElement }) {
    await importText(canvasElement, FLOWABLE_FILE);
    await expect(await canvas.findByText(/2 things could change/, {}, PATIENCE)).toBeVisible();
  },
};

/** GoWind has no roles, shares of votes or copies, so each of those steps is named. */
export const RefusedExport: Story = {
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'Export');
    await userEvent.click(await canvas.findByRole('menuitem', { name: /GoWind/ }));
    await expect(await canvas.findByText(/cannot run a step/, {}, PATIENCE)).toBeVisible();
  },
};
