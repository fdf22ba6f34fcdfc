import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findBrowser } from './test/support/find-browser.ts';
import { mouse } from './test/support/mouse-command.ts';

const viewport = { width: 1440, height: 900 };

const inChromium = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  locators: { exact: false },
  viewport,
  provider: playwright({
    launchOptions: { executablePath: findBrowser() },
    contextOptions: { viewport },
  }),
  instances: [{ browser: 'chromium' as const }],
  commands: { mouse },
});

export default defineConfig({
  test: {
    projects: [
      {
        extends: './vite.config.ts',
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/browser/**', 'test/package/**', 'test/interop/**', '**/node_modules/**'],
          testTimeout: 120_000,
        },
      },
      {
        extends: './vite.config.ts',
        // Finding a dependency in the middle of a run would reload the page under the test.
        optimizeDeps: {
          entries: ['src/index.ts', 'test/browser/**/*.test.tsx'],
          include: ['react-dom/client'],
        },
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.tsx'],
          // There is one real mouse and keyboard focus to share.
          fileParallelism: false,
          testTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
          browser: inChromium(),
        },
      },
      {
        extends: './vite.config.ts',
        plugins: [storybookTest()],
        optimizeDeps: {
          entries: ['src/index.ts', 'stories/**/*.stories.tsx'],
          include: ['react-dom/client'],
        },
        test: {
          name: 'stories',
          fileParallelism: false,
          testTimeout: 60_000,
          browser: inChromium(),
        },
      },
    ],
  },
});
