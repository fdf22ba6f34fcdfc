import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import prefixSelectors from 'postcss-prefix-selector';
import { defineConfig } from 'vite';
import { bundleMonaco } from './vite.monaco.ts';
import { buildPackage } from './vite.package.ts';

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The parts of xyflow that the canvas draws in its own way, or does without. */
const UNUSED_XYFLOW_PARTS =
  /react-flow__(arrowhead|background|connection|controls|edge(?!label-renderer|s\b)|handle|minimap|node-|nodesselection|resize|selection)/;

export default defineConfig(({ mode }) => ({
  plugins: [react(), bundleMonaco(), mode === 'package' && buildPackage()],
  resolve: {
    // The demo, the stories and the tests import the package by name, as a host does.
    alias: [
      { find: /^approval-flow-designer$/, replacement: file('src/index.ts') },
      { find: /^approval-flow-designer\/(core|convert)$/, replacement: file('src/$1/index.ts') },
      { find: 'approval-flow-designer/style.css', replacement: file('src/style.css') },
    ],
  },
  css: {
    postcss: {
      plugins: [
        {
          postcssPlugin: 'drop-unused-xyflow-rules',
          Rule(rule) {
            if (rule.selectors.every((one) => UNUSED_XYFLOW_PARTS.test(one))) rule.remove();
          },
        },
        // Keeps xyflow's rules from reaching a diagram that the host draws with it elsewhere.
        prefixSelectors({
          prefix: ':where(.afd)',
          transform: (_prefix, selector, prefixed) =>
            selector.includes('react-flow') && !selector.includes('.afd') ? prefixed : selector,
        }),
      ],
    },
  },
}));
