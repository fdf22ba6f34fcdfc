import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import { userEvent, within } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import {
  higherLimitFlow,
  reworkedFlow,
  testedExpenseFlow,
  withConditions,
} from './next-expense-flow.ts';
import { driver, fullHeight } from './simulating.tsx';
import { unfinishedFlow } from './unfinished-flow.ts';

const meta = {
  title: 'Designer/Test tab',
  component: FlowDesigner,
  decorators: [fullHeight],
  args: { defaultValue: testedExpenseFlow, published: expenseFlow, directory },
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

const PATIENCE = { timeout: 30_000 };

/** Opens a section of the Test tab, does `act` there, and waits for `text`. */
function showing(
  text: string,
  section?: string,
  act?: (root: HTMLElement) => Promise<void>,
): Story {
  return {
    async play({ canvasElement: root }) {
      const screen = within(root);
      await userEvent.click((await screen.findAllByRole('tab', {}, PATIENCE)).at(-1)!);
      if (section) await userEvent.click(await screen.findByText(section, {}, PATIENCE));
      await act?.(root);
      await driver(root).expectText(text);
    },
  };
}

const pasting = (rows: string[]) => async (root: HTMLElement) => {
  await userEvent.click(await within(root).findByRole('textbox', {}, PATIENCE));
  await userEvent.paste(rows.join('\n'));
};

const claims = Array.from(
  { length: 400 },
  (_row, index) => `${(index * 37) % 7000}\tTravel\t${['ada', 'kiran', 'jo'][index % 3]}`,
);
const HEADINGS = 'Amount\tCategory\tApplicant';

export const NoScenarios: Story = {
  args: { defaultValue: expenseFlow },
  ...showing('No scenarios yet'),
};

export const PassingScenarios = showing('cover 7 of 9 connections');

export const FailingScenario: Story = {
  args: { defaultValue: higherLimitFlow },
  ...showing('instead of “Board”'),
};

export const SampleForms = showing('Around the thresholds', 'Sample forms');

export const DeadBranch: Story = {
  args: { defaultValue: withConditions({ e4: 'amount > 6000' }) },
  ...showing('Every request that matches it goes to', 'Sample forms'),
};

export const PastRequests = showing('400 rows', 'Past requests', pasting([HEADINGS, ...claims]));

export const RowsThatFail = showing(
  'How are numbers written',
  'Past requests',
  pasting([HEADINGS, '1,234\tMeals\tada', '80\tTaxi\tada', '80\tMeals\tomar', ...claims]),
);

export const UnreadableRows = showing(
  'There is no column for Category',
  'Past requests',
  pasting(['Amount', '80']),
);

export const DryRun = showing('Omar Haddad', 'Whole organisation', (root) =>
  driver(root).press('Start the dry run'),
);

export const DryRunUnderWay: Story = {
  args: { directory: { ...directory, listUsers: () => new Promise(() => {}) } },
  ...showing('Trying every applicant', 'Whole organisation', (root) =>
    driver(root).press('Start the dry run'),
  ),
};

export const DirectoryCannotList: Story = {
  args: { directory: { ...directory, listUsers: undefined } },
  ...showing('This needs a list of everyone', 'Whole organisation'),
};

export const Changes: Story = {
  args: { defaultValue: reworkedFlow },
  ...showing('no longer goes to Board', 'Changes since publishing'),
};

export const FlowWithErrors: Story = {
  args: { defaultValue: unfinishedFlow, published: undefined },
  ...showing('to run this flow'),
};

export const DarkInChinese: Story = {
  args: { defaultValue: higherLimitFlow, theme: 'dark', locale: 'zh-CN' },
  ...showing('接受新结果'),
};
