import { chromium, type Locator, type Page } from 'playwright';
import { expect } from 'vitest';
import * as components from 'approval-flow-designer';
import { findBrowser } from '../support/find-browser.ts';

export const COMPONENTS = Object.keys(components).filter((name) => /^[A-Z][a-z]/.test(name));

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
const expectText = (within: Locator, text: RegExp) =>
  expect.poll(() => within.textContent()).toMatch(text);
const flowOf = async (page: Page) => JSON.parse(await page.getByTestId('flow').inputValue());

/** Collects what a host would not want to see: console output, errors, and requests to other sites. */
async function watch(page: Page, url: string): Promise<string[]> {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) faults.push(message.text());
  });
  await page.context().route(
    ({ origin }) => origin !== url,
    (route) => {
      faults.push(`Outside request to ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.addInitScript(() => {
    // A library that probes for `eval` and catches the refusal shows only here.
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(
        `${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`,
      ),
    );
    globalThis.Worker = class extends Worker {
      constructor(...parameters: ConstructorParameters<typeof Worker>) {
        super(...parameters);
        this.addEventListener('message', ({ data }) => {
          if (data.data?.children) document.body.dataset.laidOut = data.data.children.length;
        });
      }
    };
  });
  return faults;
}

async function editAndSimulate(page: Page) {
  const designer = region(page, 'FlowDesigner');
  const tab = (name: string) => designer.getByRole('tab', { name, exact: true });
  await designer.locator('[data-node-id=board]').click();
  await designer.getByRole('textbox', { name: 'Name', exact: true }).fill('Directors');
  await expect.poll(async () => (await flowOf(page)).nodes[3].name).toBe('Directors');

  await designer.getByRole('application').getByText(/5,000/).click();
  await tab('Expression').click();
  await designer.locator('.monaco-editor .view-line').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('amo');
  await expectText(designer.locator('.suggest-widget.visible .focused .label-name'), /^amount$/);
  await page.keyboard.press('Enter');
  await page.keyboard.type(' > 2000');
  await expect.poll(async () => (await flowOf(page)).edges[2].condition).toBe('amount > 2000');

  await tab('Simulate').click();
  await designer.getByRole('textbox', { name: 'Amount' }).fill('2001');
  await expectText(
    designer.getByRole('list', { name: 'Route' }),
    /2,001 > 2,000.*Directors.*Chen Wei/,
  );
  await tab('Design').click();

  await button(page, 'Convert to BPMN and back').click();
  await page.getByText('8 nodes came back').waitFor();
}

async function layOut(page: Page) {
  await button(page, 'Open a tangled flow').click();
  await button(region(page, 'FlowDesigner'), 'Tidy up').click();
  await expect.poll(async () => (await flowOf(page)).layout?.nodes).toBeDefined();
  expect(Number(await page.locator('body').getAttribute('data-laid-out'))).toBeGreaterThan(10);
}

async function tryOtherComponents(page: Page) {
  await expectText(region(page, 'RoutePreview'), /Ben Carter.*Finance review/);
  await region(page, 'FlowForm').getByRole('textbox', { name: 'Amount' }).fill('9000');
  await expectText(region(page, 'RoutePreview'), /Ben Carter.*Board/);
  await expectText(region(page, 'FlowSimulator'), /申请人.*Ben Carter/);
  await expectText(region(page, 'FlowViewer'), /Waiting for ben.*ada submitted the request/);
  await expectText(region(page, 'FlowDiff'), /7,000/);
  // Bundlers rewrite `light-dark()`, on which the themes rest.
  const textColour = (name: string) =>
    region(page, name)
      .locator('.afd')
      .first()
      .evaluate((element) => getComputedStyle(element).color);
  expect(await textColour('FlowSimulator')).toMatch(/^rgb\(2\d\d,/);
  expect(await textColour('FlowViewer')).toMatch(/^rgb\(\d\d,/);
  for (const name of COMPONENTS) {
    const surface = region(page, name).locator('.afd').first();
    expect(await surface.evaluate((element) => getComputedStyle(element).fontSize), name).toBe(
      '13px',
    );
  }
}

/** Edits, completes a condition, simulates and lays out in the host at `url`, without a fault. */
export async function expectHostToWork(url: string, reactVersion: 18 | 19): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    // Far from the server's time zone and language, so that text which depends on them cannot hydrate.
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      timezoneId: 'Pacific/Chatham',
      locale: 'de-DE',
    });
    page.setDefaultTimeout(60_000);
    const faults = await watch(page, url);
    try {
      await page.goto(url, { timeout: 180_000 });
      await page.getByText(`Running on React ${reactVersion}.`).waitFor();
      await editAndSimulate(page);
      await layOut(page);
      await tryOtherComponents(page);
    } finally {
      // Soft, so that a step which failed is reported together with the error that caused it.
      expect.soft(faults).toEqual([]);
    }
  } finally {
    await browser.close();
  }
}
