import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { minify, normalizePath, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { flowJsonSchema } from './src/core/format/json-schema.ts';

const SOURCE = normalizePath(fileURLToPath(new URL('src/', import.meta.url)));
const ENTRIES = {
  index: `${SOURCE}index.ts`,
  'core/index': `${SOURCE}core/index.ts`,
  'convert/index': `${SOURCE}convert/index.ts`,
  style: `${SOURCE}style.css`,
};

// Monaco and ELK are not dependencies: they are bundled into lazy chunks, so hosts configure nothing.
const EXTERNALS = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** The licences of what is bundled, by their names in `dist/licenses`. See THIRD-PARTY-NOTICES.md. */
const LICENSES = {
  'elkjs.md': 'elkjs/LICENSE.md',
  'monaco-editor.txt': 'monaco-editor/LICENSE',
  'monaco-editor-third-party.txt': 'monaco-editor/ThirdPartyNotices.txt',
  'dompurify.txt': 'dompurify/LICENSE',
  'xyflow.txt': '@xyflow/react/LICENSE',
  'bpmn-moddle.txt': 'bpmn-moddle/LICENSE',
  'moddle.txt': 'moddle/LICENSE',
  'moddle-xml.txt': 'moddle-xml/LICENSE',
  'min-dash.txt': 'min-dash/LICENSE',
  'saxen.txt': 'saxen/LICENSE',
  'zod.txt': 'zod/LICENSE',
};

function isExternal(id: string): boolean {
  return !id.endsWith('.css') && EXTERNALS.some((name) => `${id}/`.startsWith(`${name}/`));
}

/**
 * Hosts' bundlers drop and defer whole files, so each source file stays a file. `preserveModules`
 * would do that too, but would also ship Monaco as a thousand files under `dist/node_modules`.
 */
function chunkOf(id: string): string | undefined {
  if (id.includes('/monaco-editor/')) return 'vendor/monaco';
  if (id.includes('/elkjs/')) return 'vendor/elk';
  if (id.includes('/convert.worker.ts')) return 'vendor/convert-worker';
  if (Object.values(ENTRIES).includes(id) || !id.startsWith(SOURCE)) return undefined;
  return id.slice(SOURCE.length).replace(/\.tsx?$/, '');
}

/** Builds what is published: the three entries, `style.css` and `schema.json`. */
export function buildPackage(): Plugin {
  return {
    name: 'build-package',
    config: () => ({
      // An install from git builds under the host's NODE_ENV, and production React has no `jsxDEV`.
      oxc: { jsx: { development: false } },
      worker: { rolldownOptions: { output: { name: 'elk', minify: true } } },
      build: {
        lib: { entry: ENTRIES, formats: ['es'] },
        cssCodeSplit: true,
        // Hosts minify for themselves, and their stack traces should name our functions.
        minify: false,
        cssMinify: true,
        reportCompressedSize: false,
        rolldownOptions: {
          external: isExternal,
          checks: { bundlerTimings: false },
          preserveEntrySignatures: 'allow-extension',
          output: {
            chunkFileNames: '[name].js',
            minifyInternalExports: false,
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [{ name: chunkOf, debugName: 'files' }],
            },
            banner: ({ fileName }) => (fileName === 'index.js' ? "'use client';" : ''),
          },
        },
      },
    }),
    async generateBundle(_options, bundle) {
      const schema = `${JSON.stringify(flowJsonSchema(), null, 2)}\n`;
      this.emitFile({ type: 'asset', fileName: 'schema.json', source: schema });
      for (const [name, path] of Object.entries(LICENSES)) {
        const source = await readFile(new URL(`node_modules/${path}`, import.meta.url));
        this.emitFile({ type: 'asset', fileName: `licenses/${name}`, source });
      }
      for (const output of Object.values(bundle)) {
        if (output.type === 'chunk' && output.fileName.startsWith('vendor/')) {
          output.code = (await minify(output.fileName, output.code, { module: true })).code;
        }
      }
    },
  };
}
