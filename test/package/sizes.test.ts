import { beforeAll, expect, test } from 'vitest';
import { installHost } from './install.ts';
import { measureFirstLoad, type UseName } from './sizes.ts';

interface Budget {
  /** Gzipped kilobytes. */
  target: number;
  /** Where the target is missed: the size that is reached, which must not grow. */
  reached?: number;
  /** What this use has no need to download. */
  without: RegExp;
}

const NO_EDITOR = /\/(zod|@radix-ui|cmdk|core\/edit|core\/validation|vendor)\//;

const BUDGETS: Record<UseName, Budget> = {
  designer: { target: 250, without: /\/(vendor|papaparse|bpmn-moddle)\/|engine\/runner/ },
  viewer: { target: 125, reached: 136, without: NO_EDITOR },
  'viewer with a request': { target: 125, reached: 147, without: NO_EDITOR },
  'route preview': { target: 40, without: NO_EDITOR },
  'route preview with a route': {
    target: 40,
    reached: 69,
    without: /\/(@xyflow|@radix-ui|engine\/commands)\//,
  },
  'core, checking flows': { target: 35, without: /\/core\/(engine|analysis)\// },
  core: { target: 35, reached: 51, without: /\/dist\/(ui|convert|core\/edit)\// },
};

let host: string;
beforeAll(async () => {
  host = await installHost([], {});
});

for (const [name, { target, reached, without }] of Object.entries(BUDGETS)) {
  const claim = reached
    ? `misses its target of ${target} kB, and stays within ${reached} kB`
    : `stays within ${target} kB`;

  test(`the first load of “${name}” ${claim}`, async () => {
    const { kilobytes, modules } = await measureFirstLoad(host, name as UseName);
    console.info(`${name}: ${kilobytes.toFixed(1)} kB`);
    expect(modules.filter((path) => without.test(path))).toEqual([]);
    expect(kilobytes).toBeLessThanOrEqual(reached ?? target);
    // A bundle that had lost its code would pass, and a saving should lower the limit.
    expect(kilobytes).toBeGreaterThan(reached ? target : target / 4);
  });
}
