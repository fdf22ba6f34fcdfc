import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { findBrowser } from '../support/find-browser.ts';
import { options } from './options.ts';

/** By page: longer than any of its timers for deferred work. */
const QUIET_MS = { designer: 500, 'bpmn-js': 100 };
const POLL_MS = 100;
/** A blinking caret and the polling itself cost less than this between two polls. */
const IDLE_MS = 3;
const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

let running;
let profileCount = 0;

async function start() {
  const server = await preview({
    configFile: false,
    build: { outDir: 'test/bench/dist/pages' },
    preview: { port: 0, host: '127.0.0.1' },
  });
  return { server, browser: await chromium.launch({ executablePath: findBrowser() }) };
}

export async function closeBrowser() {
  if (!running) return;
  console.log(`\nChromium ${running.browser.version()}`);
  await running.browser.close();
  await running.server.close();
}

function instrument(name, page, session) {
  // The protocol itself, since Playwright's `evaluate` adds work of its own to the page's thread.
  async function evaluate(expression) {
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  async function metrics() {
    const all = await session.send('Performance.getMetrics');
    return Object.fromEntries(all.metrics.map(({ name, value }) => [name, value]));
  }
  const busyTime = async () => (await metrics()).TaskDuration * 1000;

  return {
    page,
    evaluate,
    busyTime,
    /** Sends a real event of the left button. Playwright's mouse runs a script for each in a drag. */
    mouse: (type, x, y) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        buttons: type === 'mouseReleased' ? 0 : 1,
        clickCount: 1,
      }),
    /** Calls a method of the page's `subject`. */
    call: (method, argument?) => evaluate(`subject.${method}(${JSON.stringify(argument) ?? ''})`),
    /** Main-thread CPU milliseconds, from the start of `action` to the paint that follows it. */
    async cost(label, action) {
      if (options.profile) await session.send('Profiler.start');
      const before = await busyTime();
      await action();
      await evaluate(PAINTED);
      const spent = (await busyTime()) - before;
      if (options.profile) {
        const { profile } = await session.send('Profiler.stop');
        const file = `${String(++profileCount).padStart(4, '0')}-${label}.cpuprofile`;
        mkdirSync(options.profile, { recursive: true });
        writeFileSync(join(options.profile, file), JSON.stringify(profile));
      }
      return spent;
    },
    /** Waits until the page has finished what it put off. */
    async settle() {
      let before = await busyTime();
      for (let quiet = 0; quiet < QUIET_MS[name];) {
        await sleep(POLL_MS);
        const now = await busyTime();
        quiet = now - before < IDLE_MS ? quiet + POLL_MS : 0;
        before = now;
      }
    },
    async metricsAfterCollection() {
      await session.send('HeapProfiler.collectGarbage');
      await session.send('HeapProfiler.collectGarbage');
      return metrics();
    },
  };
}

/** Gives `visit` one of the pages, with its scripts loaded, in a browser context of its own. */
export async function inFreshTab(name, visit) {
  const { server, browser } = (running ??= await start());
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  try {
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${server.resolvedUrls.local[0]}${name}.html`);
    const session = await context.newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    if (options.profile) {
      await session.send('Profiler.enable');
      await session.send('Profiler.setSamplingInterval', { interval: 200 });
    }
    const result = await visit(instrument(name, page, session));
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    await context.close();
  }
}

/** As `inFreshTab`, with the flow open in the designer and all at rest. */
export function inDesigner(flow, visit) {
  return inFreshTab('designer', async (tab) => {
    await tab.call('open', JSON.stringify(flow));
    await tab.settle();
    return visit(tab);
  });
}
