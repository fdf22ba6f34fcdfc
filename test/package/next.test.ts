import { beforeAll, expect, test } from 'vitest';
import { asInCheckout, installHost, REACT_19 } from './install.ts';
import { COMPONENTS, expectHostToWork } from './journey.ts';
import { run, whileServing } from './processes.ts';

const NEXT = 'node_modules/next/dist/bin/next';

let host: string;
beforeAll(async () => {
  const tools = { next: '16.5.3', typescript: '5.9.3', ...asInCheckout('@types/node') };
  host = await installHost(['shared', 'next'], { ...REACT_19, ...tools });
});

test.each(['turbopack', 'webpack'])(
  'Next.js with %s renders every component on the server, and they then work in the browser',
  async (bundler) => {
    await run(host, process.execPath, NEXT, 'build', `--${bundler}`);
    const start = [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'];
    const errors = await whileServing(host, start, async (url) => {
      const html = await (await fetch(url)).text();
      for (const name of COMPONENTS)
        expect(html).toMatch(new RegExp(`"${name}"[^>]*><div class="afd `));
      await expectHostToWork(url, 19);
    });
    expect(errors).toBe('');
  },
);
