import type { Preview } from '@storybook/react-vite';
import 'approval-flow-designer/style.css';

export default {
  parameters: { layout: 'fullscreen', a11y: { test: 'error' } },
} satisfies Preview;
