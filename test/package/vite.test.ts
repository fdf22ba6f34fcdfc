import { preview } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { asInCheckout, gitUrl, installHost, REACT_19 } from './install.ts';
import { COMPONENTS, expectHostToWork } from './journey.ts';
import { run, whileServing } from './processes.ts';

const VITE = 'node_modules/vite/bin/vite.js';
const TSC = 'node_modules/typescript/bin/tsc';

/** Allows only what docs/limits.md asks for, and the host page's own empty icon. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; worker-src blob:";

const HOSTS = [
  {
    name: 'Vite 8 and React 19, from the tarball',
    react: 19,
    install: () =>
      installHost(['shared', 'vite'], { ...REACT_19, ...asInCheckout('vite', 'typescript') }),
  },
  {
    name: 'Vite 7 and React 18, from a git URL',
    react: 18,
    install: async () =>
      installHost(
        ['shared', 'vite'],
        {
          react: '18.2.0',
          'react-dom': '18.2.0',
          '@types/react': '18.3.33',
          '@types/react-dom': '18.3.7',
          vite: '7.3.8',
          typescript: '5.9.3',
        },
        await gitUrl(),
      ),
  },
] as const;

describe.each(HOSTS)('$name', ({ react, install }) => {
  let host: string;
  const node = (...args: string[]) => run(host, process.execPath, ...args);
  beforeAll(async () => {
    host = await install();
  });

  test('works in the development server, under StrictMode', async () => {
    const errors = await whileServing(host, [VITE, '--host', '127.0.0.1', '--port', '0'], (url) =>
      expectHostToWork(url, react),
    );
    expect(errors).toBe('');
  });

  test('works when built, under a content security policy without unsafe-eval', async () => {
    await node(VITE, 'build');
    const server = await preview({
      root: host,
      configFile: false,
      preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': POLICY } },
    });
    try {
      await expectHostToWork(new URL(server.resolvedUrls!.local[0]!).origin, react);
    } finally {
      await server.close();
    }
  });

  test('renders every component on a server without a warning', async () => {
    await node(VITE, 'build', '--ssr', 'render.tsx', '--outDir', 'server');
    const { html, warnings } = JSON.parse(await node('server/render.js'));
    expect(warnings).toEqual([]);
    for (const name of COMPONENTS)
      expect(html).toMatch(new RegExp(`"${name}"[^>]*><div class="afd `));
  });

  test.each([
    ['bundler', 'esnext'],
    ['node16', 'node18'],
  ])('type-checks with %s resolution, declarations included', async (resolution, module) => {
    expect(await node(TSC, '--moduleResolution', resolution, '--module', module)).toBe('');
  });
});
