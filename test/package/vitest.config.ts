import { defineConfig } from 'vitest/config';
import base from '../../vite.config.ts';

export default defineConfig((environment) => ({
  resolve: base(environment).resolve,
  test: {
    dir: import.meta.dirname,
    globalSetup: `${import.meta.dirname}/pack.ts`,
    // Each host's install, build and browser already fill a small machine.
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
