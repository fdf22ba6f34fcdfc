import { createRequire } from 'node:module';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../support/find-browser.ts';
import { FLOWS, xmlOf } from './exported.ts';

const { resolve } = createRequire(import.meta.url);
let browser;
let page;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findBrowser() });
  page = await browser.newPage();
  await page.setContent('<div id="canvas" style="height: 100vh"></div>');
  await page.addScriptTag({ path: resolve('bpmn-js/dist/bpmn-modeler.production.min.js') });
});
afterAll(() => browser?.close());

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const touches = ({ x, y }, box) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

test.each(FLOWS)('bpmn-js draws all of $code without a warning', async (flow) => {
  const { warnings, expected, shapes, connections } = await page.evaluate(
    async (xml) => {
      const modeler = new window.BpmnJS({ container: '#canvas' });
      const result = await modeler.importXML(xml);
      const drawn = modeler
        .get('elementRegistry')
        .filter(({ type, parent }) => parent && type !== 'label');
      const box = ({ id, x, y, width, height, host }) => ({
        id,
        x,
        y,
        width,
        height,
        host: host?.id,
      });
      const found = {
        warnings: result.warnings.map(({ message }) => message),
        expected: modeler.getDefinitions().rootElements[0].flowElements.length,
        shapes: drawn.filter(({ waypoints }) => !waypoints).map(box),
        connections: drawn
          .filter(({ waypoints }) => waypoints)
          .map(({ id, waypoints, source, target }) => ({
            id,
            waypoints,
            source: box(source),
            target: box(target),
          })),
      };
      modeler.destroy();
      return found;
    },
    await xmlOf(flow),
  );

  expect(warnings).toEqual([]);
  expect(shapes.length + connections.length).toBe(expected);
  const overlapping = shapes.filter((a) =>
    shapes.some((b) => a !== b && a.host !== b.id && b.host !== a.id && overlap(a, b)),
  );
  expect(overlapping).toEqual([]);
  const loose = connections.filter(
    ({ waypoints, source, target }) =>
      !touches(waypoints[0], source) || !touches(waypoints.at(-1), target),
  );
  expect(loose).toEqual([]);
});
