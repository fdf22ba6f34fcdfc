import type { StorybookConfig } from '@storybook/react-vite';
import { readComponentDocs } from './component-docs.ts';
import { generateStories } from './generate.ts';

generateStories();

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  storySorts: [
    {
      order: [
        'Getting started',
        'Guide',
        [
          'Embedding',
          'Flow format',
          'Conditions',
          'Validation',
          'Engine',
          'Server recipe',
          '*',
          'Contributing',
        ],
        'Components',
        ['FlowDesigner', 'FlowViewer', 'FlowSimulator', 'FlowDiff', 'FlowForm', 'RoutePreview'],
        'Recipes',
        'Designer',
        ['Node kinds', 'Canvas', 'Conditions', 'Problems', 'Outline', 'Test tab', 'Publish'],
        'Engine',
        'Validation rules',
      ],
    },
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, docgenServer: false },
  typescript: { reactDocgen: false },
  viteFinal: (config) => ({
    ...config,
    define: { ...config.define, COMPONENT_DOCS: JSON.stringify(readComponentDocs()) },
  }),
} satisfies StorybookConfig;
