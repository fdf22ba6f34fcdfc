import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'approval-flow-designer', colorSecondary: '#4a55d6' }),
  layoutCustomisations: {
    // These have no controls, and their diagrams need the height.
    showPanel: ({ storyId }, shows) =>
      shows && !/^(validation-rules|designer-node-kinds)/.test(storyId),
  },
});
