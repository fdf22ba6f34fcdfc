import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const COLLECTOR = fileURLToPath(new URL('src/ui/condition/monaco/styles.ts', import.meta.url));
const STYLE = '\0monaco-style:';

/** By file: the text to find and its replacement. The build fails if an upgrade moves one. */
const PATCHES: Record<string, [string, string]> = {
  // webpack 5 miscompiles the initialiser in a host's production build.
  'base/common/platform.js': ['let nodeProcess = undefined;', 'let nodeProcess;'],
  // On a page with a Monaco of its own, this would overwrite `window.monaco` and configure its loader.
  'editor/editor.api.js': ['globalWithAMD = globalThis;', 'globalWithAMD = {};'],
  // No feature that we turn on starts the worker, so hosts' bundlers need not look for its file.
  'editor/browser/services/editorWorkerService.js': [
    "() => new URL('../../common/services/editorWebWorkerMain.js', import.meta.url)",
    'undefined',
  ],
};

/**
 * Bundles Monaco so that a host configures nothing. Its stylesheets become strings in its own lazy
 * chunk, which the editor puts in a shadow root; they never reach the page or `style.css`.
 */
export function bundleMonaco(): Plugin {
  return {
    name: 'bundle-monaco',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source.startsWith(STYLE)) return source;
      if (!source.endsWith('.css') || !`${importer} ${source}`.includes('monaco-editor/')) return;
      const file = await this.resolve(source, importer);
      return file && { id: `${STYLE}${file.id.split('?')[0]}.js`, moduleSideEffects: true };
    },
    load(id) {
      if (!id.startsWith(STYLE)) return;
      const file = id.slice(STYLE.length, -'.js'.length);
      // A 150 kB icon font, and we show no icons.
      if (file.endsWith('/codicon.css')) return '';
      return `import css from ${JSON.stringify(`${file}?inline`)};
        import { monacoStyles } from ${JSON.stringify(COLLECTOR)};
        monacoStyles.push(css);`;
    },
    transform(code, id) {
      const patch = PATCHES[id.split('monaco-editor/esm/vs/')[1] ?? ''];
      if (!patch) return;
      if (!code.includes(patch[0])) this.error(`Monaco no longer contains: ${patch[0]}`);
      return { code: code.replace(...patch), map: null };
    },
  };
}
