// oxlint-disable import/default -- it does not know that a `?raw` import is the text of the file
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { HostProps } from 'approval-flow-designer';
import { fireEvent } from 'storybook/test';
import { directory } from '../demo/samples/organisation.ts';
import { OwnApprovers } from './recipes/OwnApprovers.tsx';
import ownApprovers from './recipes/OwnApprovers.tsx?raw';
import { OwnField } from './recipes/OwnField.tsx';
import ownField from './recipes/OwnField.tsx?raw';
import { SaveDrafts } from './recipes/SaveDrafts.tsx';
import saveDrafts from './recipes/SaveDrafts.tsx?raw';
import { SubmitPage } from './recipes/SubmitPage.tsx';
import submitPage from './recipes/SubmitPage.tsx?raw';
import { driver, fullHeight } from './simulating.tsx';

export default { title: 'Recipes/Embedding', decorators: [fullHeight] } satisfies Meta;

type Story = StoryObj<HostProps>;

/** Puts the recipe's own file in the Code panel. */
const withCode = (code: string) => ({
  docs: { codePanel: true, source: { code, language: 'tsx' } },
});

export const DraftsAndPublishing: Story = {
  render: (host) => <SaveDrafts {...host} directory={directory} />,
  parameters: withCode(saveDrafts),
  async play({ canvasElement }) {
    const { press, expectText } = driver(canvasElement);
    await press('Forbid withdrawing');
    await expectText('v2');
  },
};

export const ASubmitPage: Story = {
  name: 'A Submit Page',
  render: (host) => <SubmitPage {...host} directory={directory} />,
  parameters: withCode(submitPage),
  async play({ canvasElement }) {
    const { type, expectText } = driver(canvasElement);
    await type('Amount', '900');
    await expectText('Femi Adeyemi');
  },
};

export const YourOwnApproverKind: Story = {
  render: (host) => <OwnApprovers {...host} directory={directory} />,
  parameters: withCode(ownApprovers),
  play: ({ canvasElement }) => driver(canvasElement).expectText('Lead of Apollo'),
};

export const YourOwnFieldType: Story = {
  render: (host) => <OwnField {...host} />,
  parameters: withCode(ownField),
  async play({ canvas, canvasElement }) {
    await fireEvent.change(await canvas.findByRole('slider'), { target: { value: 4 } });
    await driver(canvasElement).expectText('4 of 5');
  },
};
