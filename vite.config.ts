import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import prefixSelectors from 'postcss-prefix-selector';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { flowJsonSchema } from './src/core/format/json-schema.ts';
import { bundleMonaco } from './vite.monaco.ts';

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const jsonSchema: Plugin = {
  name: 'json-schema',
  generateBundle() {
    const source = JSON.stringify(flowJsonSchema(), null, 2);
    this.emitFile({ type: 'asset', fileName: 'schema.json', source });
  },
};

// Monaco and ELK are not dependencies: they are bundled into lazy chunks, so hosts configure nothing.
const externals = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const packageBuild: UserConfig['build'] = {
  lib: {
    entry: {
      index: file('src/index.ts'),
      'core/index': file('src/core/index.ts'),
      'convert/index': file('src/convert/index.ts'),
      style: file('src/style.css'),
    },
    formats: ['es'],
  },
  cssCodeSplit: true,
  rolldownOptions: {
    external: (id) =>
      !id.endsWith('.css') && externals.some((name) => id === name || id.startsWith(`${name}/`)),
    output: { banner: ({ fileName }) => (fileName === 'index.js' ? "'use client';" : '') },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [react(), bundleMonaco(), mode === 'package' && jsonSchema],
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
        // Keeps xyflow's rules from reaching a diagram that the host draws with it elsewhere.
        prefixSelectors({
          prefix: ':where(.afd)',
          transform: (_prefix, selector, prefixed) =>
            selector.includes('react-flow') && !selector.includes('.afd') ? prefixed : selector,
        }),
      ],
    },
  },
  build: mode === 'package' ? packageBuild : undefined,
}));
