import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import type { Decorator, Preview } from '@storybook/react-vite';
import * as components from 'approval-flow-designer';
import 'approval-flow-designer/style.css';
import type { ComponentDocs } from './component-docs.ts';
import { checkOtherTheme } from './other-theme.ts';
import './preview.css';

declare const COMPONENT_DOCS: ComponentDocs;

function docsOf(component: unknown) {
  const [name = ''] = Object.entries(components).find(([, value]) => value === component) ?? [];
  return COMPONENT_DOCS[name];
}

/** The toolbar's theme and language apply to every story that does not set its own. */
const withToolbarChoices: Decorator = (Story, { args, globals }) => {
  const theme = args.theme ?? globals.theme;
  return (
    <div data-page-theme={theme}>
      <Story args={{ ...args, theme, locale: args.locale ?? globals.locale }} />
    </div>
  );
};

// The usual page draws every story, which would put a dozen editors above the fold.
const ComponentPage = () => (
  <>
    <Title />
    <Description />
    <Primary />
    <Controls />
  </>
);

export default {
  decorators: [withToolbarChoices],
  initialGlobals: { theme: 'light', locale: 'en' },
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
    locale: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en', title: 'English' },
          { value: 'zh-CN', title: '简体中文' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: {
      page: ComponentPage,
      extractArgTypes: (component: unknown) => docsOf(component)?.argTypes,
      extractComponentDescription: (component: unknown) => docsOf(component)?.description,
    },
  },
  // Only in tests: a reader would see the page flash.
  afterEach: import.meta.env.MODE === 'test' ? checkOtherTheme : undefined,
} satisfies Preview;
