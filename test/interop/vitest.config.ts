import { defineConfig } from 'vitest/config';
import base from '../../vite.config.ts';

export default defineConfig((environment) => ({
  resolve: base(environment).resolve,
  test: { dir: import.meta.dirname, testTimeout: 120_000, hookTimeout: 120_000 },
}));
