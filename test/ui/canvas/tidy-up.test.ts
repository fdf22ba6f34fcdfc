import { expect, test } from 'vitest';
import { insertOnEdge } from '../../../src/core/edit/insert.ts';
import { moveNodes, updateNode } from '../../../src/core/edit/update.ts';
import { tidyUp } from '../../../src/ui/canvas/tidy-up.ts';
import { createDesignerStore } from '../../../src/ui/store/designer-store.ts';
import { sketch } from '../../support/sketch.ts';

/** Starts a horizontal layout, acts while it runs, and gives its result with the flow afterwards. */
async function tidyWhile(act) {
  const store = createDesignerStore(sketch('start -> ada -> end'));
  const tidying = tidyUp(store, 'horizontal');
  act(store.getState(), store);
  return { result: await tidying, flow: store.getState().flow };
}

test('a name typed meanwhile is kept', async () => {
  const { flow } = await tidyWhile(({ edit }) => edit((f) => updateNode(f, 'ada', { name: 'A' })));
  expect(flow.nodes[1].name).toBe('A');
  expect(flow.layout.direction).toBe('horizontal');
});

test('a step added meanwhile is laid out with the rest', async () => {
  const { flow } = await tidyWhile(({ edit }) => edit((f) => insertOnEdge(f, 'ada-end', 'CC')));
  const { ada, end, [flow.nodes.find(({ type }) => type === 'CC').id]: added } = flow.layout.nodes;
  expect(added.y).toBe(ada.y);
  expect([added.x > ada.x + 232, end.x > added.x + 232]).toEqual([true, true]);
});

test('a card dragged meanwhile stays where it was dropped', async () => {
  const ada = { x: 500, y: 40 };
  const { result, flow } = await tidyWhile(({ edit }) => edit((f) => moveNodes(f, { ada })));
  expect(result.error.code).toBe('cancelled');
  expect(flow.layout.nodes.ada).toEqual(ada);
});

test('a flow imported meanwhile is left alone', async () => {
  const imported = sketch('start -> ben -> end');
  const { result, flow } = await tidyWhile(({ replace }) => replace(imported));
  expect(result.error.code).toBe('cancelled');
  expect(flow).toBe(imported);
});

test('a designer that has become read-only refuses', async () => {
  const { result, flow } = await tidyWhile((_, store) => store.configure({ readOnly: true }));
  expect(result.error.code).toBe('read-only');
  expect(flow.layout).toBeUndefined();
});
