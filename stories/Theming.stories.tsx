import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner } from 'approval-flow-designer';
import type { CSSProperties } from 'react';
import { expect } from 'storybook/test';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { driver, fullHeight } from './simulating.tsx';

const meta = {
  title: 'Recipes/Theme and language',
  component: FlowDesigner,
  args: { defaultValue: expenseFlow, directory, onPublish() {} },
  decorators: [fullHeight],
  parameters: { docs: { codePanel: true } },
} satisfies Meta<typeof FlowDesigner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FollowTheSystem: Story = {
  args: { theme: 'auto' },
  async play({ canvasElement }) {
    await expect(getComputedStyle(canvasElement.querySelector('.afd')!).colorScheme).toBe(
      'light dark',
    );
  },
};

/** Set the variables in `style`, or in a stylesheet on `.afd` or your own `className`. */
export const YourBrand: Story = {
  args: {
    style: {
      '--afd-accent': 'light-dark(#9c3d10, #ffab7a)',
      '--afd-canvas': 'light-dark(#faf6f0, #171310)',
      '--afd-font': 'Georgia, serif',
      '--afd-radius': '2px',
    } as CSSProperties,
  },
  async play({ canvas }) {
    const card = await canvas.findByText('Finance review', {}, { timeout: 15_000 });
    await expect(getComputedStyle(card).fontFamily).toContain('Georgia');
  },
};

export const SimplifiedChinese: Story = {
  args: { locale: 'zh-CN' },
  play: ({ canvasElement }) => driver(canvasElement).expectText('流程设置'),
};

/** Keys that `messages` leaves out stay English. `englishMessages()` lists them all. */
export const AnotherLanguage: Story = {
  args: {
    locale: 'fr',
    messages: {
      'designer.tab.design': 'Conception',
      'designer.tab.form': 'Formulaire',
      'designer.tab.simulate': 'Simulation',
      'designer.tab.test': 'Essais',
      'node.START': 'Demande envoyée',
      'node.END': 'Approuvée',
    },
  },
  play: ({ canvasElement }) => driver(canvasElement).expectText('Demande envoyée'),
};
