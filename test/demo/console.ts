import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright';
import { build, preview } from 'vite';
import { afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { findBrowser } from '../support/find-browser.ts';

export const PATIENCE = { timeout: 20_000 };

/** Builds and serves the console. Each test gets a browser profile of its own, and opens tabs in it. */
export function serveConsole() {
  let browser: Browser;
  let profile: BrowserContext;
  let origin: string;
  let faults: string[];

  beforeAll(async () => {
    const outDir = mkdtempSync(join(tmpdir(), 'console-'));
    const config = {
      root: 'demo',
      configFile: 'vite.config.ts',
      logLevel: 'error' as const,
      build: { outDir, minify: false, reportCompressedSize: false },
    };
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    origin = server.resolvedUrls!.local[0]!;
    browser = await chromium.launch({ executablePath: findBrowser() });
    return async () => {
      await browser.close();
      await server.close();
      rmSync(outDir, { recursive: true });
    };
  }, 180_000);

  beforeEach(async () => {
    faults = [];
    profile = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    profile.setDefaultTimeout(PATIENCE.timeout);
    profile.on('weberror', (error) => faults.push(String(error.error())));
    profile.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  });

  afterEach(async () => {
    await profile.close();
    if (faults.length > 0) throw new Error(`The page reported: ${faults.join('\n')}`);
  });

  /** `prepare` runs in the page before the console does. */
  return async function openTab(address = '', prepare?: () => void): Promise<Page> {
    const tab = await profile.newPage();
    if (prepare) await tab.addInitScript(prepare);
    await tab.goto(origin + address);
    return tab;
  };
}

export const press = (tab: Page, name: string | RegExp) =>
  tab.getByRole('button', { name, exact: true }).last().click();

export const follow = (tab: Page, name: string | RegExp) =>
  tab.getByRole('link', { name }).first().click();

export const actAs = (tab: Page, user: string) => tab.getByLabel('Acting as').selectOption(user);

export const expectText = (tab: Page, text: string) =>
  expect.poll(() => tab.locator('body').innerText(), PATIENCE).toContain(text);

/** A table as IndexedDB holds it. */
export function stored(tab: Page, table: string) {
  return tab.evaluate(
    (name) =>
      new Promise<Record<string, never>[]>((resolve) => {
        const opening = indexedDB.open('approval-console');
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
        };
      }),
    table,
  );
}

/** For `prepare`: the tab never hears of other tabs' changes, as when both act in the same instant. */
export function deaf() {
  BroadcastChannel.prototype.addEventListener = () => {};
}

/** For `prepare`: while session storage has `full`, writes fail as late as they can, on committing. */
export function fillableDisk() {
  // oxlint-disable-next-line typescript/unbound-method
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    if (sessionStorage.getItem('full'))
      request.addEventListener('success', () => this.transaction.abort());
    return request;
  };
}

export const setDiskFull = (tab: Page, isFull: boolean) =>
  tab.evaluate((flag) => sessionStorage.setItem('full', flag), isFull ? 'yes' : '');
