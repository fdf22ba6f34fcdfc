import { afterEach, expect, test, vi } from 'vitest';
import { autoLayout } from '../../src/ui/layout/auto-layout.ts';
import { diagramOf } from '../../src/ui/layout/diagram.ts';
import { faultsOf } from '../ui/layout/faults.ts';
import { tangle } from '../ui/layout/flows.ts';

const flow = tangle(1, 30, 8);

afterEach(() => vi.restoreAllMocks());

test('ELK answers from a worker, which is then terminated', async () => {
  const answers = [];
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  const listen = vi.spyOn(Worker.prototype, 'addEventListener');
  listen.mockImplementation(function (...settings) {
    const add = EventTarget.prototype.addEventListener.bind(this);
    add('message', ({ data }) => answers.push(data));
    add(...settings);
  });
  const result = await autoLayout(flow, { direction: 'horizontal' });
  expect(answers.at(-1).data.children[0].y).toBeTypeOf('number');
  expect(result.layout.direction).toBe('horizontal');
  expect(faultsOf(diagramOf({ ...flow, layout: result.layout }))).toEqual([]);
  expect(terminate).toHaveBeenCalledOnce();
});

test('cancelling terminates the worker', async () => {
  const controller = new AbortController();
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => controller.abort());
  const result = await autoLayout(flow, { signal: controller.signal });
  expect(result).toMatchObject({ ok: false, error: { code: 'cancelled' } });
  expect(terminate).toHaveBeenCalledOnce();
});

// A page cannot take a policy back, so this test comes last.
test('a page that forbids workers gets a failure instead of a wait', async () => {
  const policy = { httpEquiv: 'Content-Security-Policy', content: "worker-src 'none'" };
  document.head.append(Object.assign(document.createElement('meta'), policy));
  expect(await autoLayout(flow)).toMatchObject({ ok: false, error: { code: 'layout-failed' } });
});
