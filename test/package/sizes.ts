import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

interface Use {
  /** The whole of a host's entry module. */
  source: string;
  /** Files of the package that load on use, but which this screen fetches as it opens. */
  fetches?: string[];
}

const component = (name: string) =>
  `import 'approval-flow-designer/style.css'; export { ${name} } from 'approval-flow-designer';`;

export const USES = {
  designer: { source: component('FlowDesigner') },
  viewer: { source: component('FlowViewer') },
  'viewer with a request': {
    source: component('FlowViewer'),
    fetches: ['ui/viewer/RequestPanel.js'],
  },
  'route preview': { source: component('RoutePreview') },
  'route preview with a route': {
    source: component('RoutePreview'),
    fetches: ['ui/route-preview/LiveRoute.js'],
  },
  'core, checking flows': {
    source: `export { parseFlow, serializeFlow, validateGraph } from 'approval-flow-designer/core';`,
  },
  core: { source: `export * from 'approval-flow-designer/core';` },
} satisfies Record<string, Use>;

export type UseName = keyof typeof USES;

export interface FirstLoad {
  /** Scripts and styles, minified and then gzipped file by file. A kilobyte is 1,000 bytes. */
  kilobytes: number;
  /** The paths of the modules in those scripts. */
  modules: string[];
}

/**
 * What a visitor downloads for one use of the package, from a production build that leaves out React.
 * `root` is a folder in which the package is installed, or this checkout after `npm run build`.
 */
export async function measureFirstLoad(root: string, name: UseName): Promise<FirstLoad> {
  const { source, fetches = [] }: Use = USES[name];
  const entry = join(root, 'measured-entry.js');
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    // Vite would otherwise take a test runner's NODE_ENV, and keep development-only code.
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'measured-entry',
        resolveId: (id) => (id === entry ? id : undefined),
        load: (id) => (id === entry ? source : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'allow-extension',
        external: /^react(-dom)?(\/|$)/,
      },
    },
  })) as Rolldown.RolldownOutput;

  const chunks = output.filter((file) => file.type === 'chunk');
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const file of fetches) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(file)));
    if (!chunk) throw new Error(`The bundle for “${name}” has no ${file}.`);
    loaded.add(chunk);
  }
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  const styles = output.flatMap((file) =>
    file.type === 'asset' && file.fileName.endsWith('.css') ? [file.source] : [],
  );
  const files = [...[...loaded].map(({ code }) => code), ...styles];
  return {
    kilobytes: files.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0) / 1000,
    modules: [...loaded].flatMap(({ moduleIds }) => moduleIds),
  };
}
