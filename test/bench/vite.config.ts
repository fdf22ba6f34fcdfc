import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig } from 'vite';
import shared from '../../vite.config.ts';

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Production builds of the pages that are measured, and of the program that measures them. */
export default defineConfig((environment) =>
  mergeConfig(shared(environment), {
    root: file('pages'),
    logLevel: 'error',
    builder: {},
    build: { emptyOutDir: true, reportCompressedSize: false },
    environments: {
      client: {
        build: {
          outDir: file('dist/pages'),
          rolldownOptions: { input: [file('pages/designer.html'), file('pages/bpmn-js.html')] },
        },
      },
      ssr: {
        build: {
          outDir: file('dist/node'),
          rolldownOptions: { input: file('main.ts'), output: { chunkFileNames: '[name].js' } },
        },
      },
    },
  }),
);
