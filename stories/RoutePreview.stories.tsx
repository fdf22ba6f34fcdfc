import type { Meta, StoryObj } from '@storybook/react-vite';
import { RoutePreview } from 'approval-flow-designer';
import { directory } from '../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../demo/samples/purchase.ts';
import { driver } from './simulating.tsx';

const meta = {
  title: 'Components/RoutePreview',
  component: RoutePreview,
  tags: ['autodocs'],
  args: {
    flow: purchaseFlow,
    flows: [contractFlow],
    directory,
    applicant: 'dana',
    form: { supplier: 'Northwind', items: [{ item: 'Laptops', price: 12_000 }] },
    style: { maxWidth: 390, padding: 24 },
  },
} satisfies Meta<typeof RoutePreview>;

export default meta;
type Story = StoryObj<typeof meta>;

const showing = (text: string, args?: Story['args']): Story => ({
  args,
  play: ({ canvasElement }) => driver(canvasElement).expectText(text),
});

export const WithReasons: Story = showing('Dana Reyes is the applicant, so their leader is asked.');

export const UnfinishedForm: Story = showing('Fill in Supplier and Items', { form: {} });

export const NobodyToAsk: Story = showing('Would be rejected', { applicant: 'omar' });

export const Loading: Story = showing('Asking the directory…', {
  directory: { ...directory, findUsers: () => new Promise(() => {}) },
});

export const DirectoryDown: Story = showing('The directory did not answer: 503', {
  directory: { ...directory, findUsers: () => Promise.reject(new Error('503')) },
});

export const Dark: Story = showing('Approved, if everyone agrees', { theme: 'dark' });
