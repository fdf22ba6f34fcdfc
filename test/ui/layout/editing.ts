import { expect } from 'vitest';
import { addBranch } from '../../../src/core/edit/branches.ts';
import { INSERTABLES, insertOnEdge } from '../../../src/core/edit/insert.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { moveNodes } from '../../../src/core/edit/update.ts';
import { arrangeEdit } from '../../../src/ui/layout/arrange-edit.ts';
import { diagramOf } from '../../../src/ui/layout/diagram.ts';
import { faultsOf } from './faults.ts';

/** Applies an edit as the designer does. */
export function edit(flow, apply, ...settings) {
  return arrangeEdit(flow, apply(flow, ...settings).flow);
}

/** A (+) insertion, a new branch or a deletion. */
export function randomEdit(flow, random) {
  const inner = flow.nodes.filter(({ type }) => type !== 'START' && type !== 'END');
  const forks = inner.filter(({ type }) => type.endsWith('FORK'));
  const draw = random.next();
  if (draw < 0.3 && inner[0]) return edit(flow, remove, { nodeIds: [random.pick(inner).id] });
  if (draw < 0.4 && forks[0]) return edit(flow, addBranch, random.pick(forks).id);
  return edit(flow, insertOnEdge, random.pick(flow.edges).id, random.pick(INSERTABLES));
}

/** Drags `count` nodes up to `reach` away, each to a place that is clear of the other nodes. */
export function dragAround(flow, random, count, reach) {
  for (let left = count; left > 0;) {
    const diagram = diagramOf(flow);
    const { id } = random.pick(flow.nodes);
    const box = diagram.box(id);
    const [x, y] = [box.x, box.y].map((at) => at + random.below(2 * reach) - reach);
    const room = { x: x - 30, y: y - 30, width: box.width + 60, height: box.height + 60 };
    if (diagram.within(room).nodeIds.some((other) => other !== id)) continue;
    flow = edit(flow, moveNodes, { [id]: { x, y } });
    left--;
  }
  return flow;
}

/** Checks the designer's drawing after each edit, and at the end also that of a fresh viewer. */
export function expectCleanThroughEdits(flow, random, edits = 8) {
  let diagram = diagramOf(flow);
  for (let count = 1; count <= edits; count++) {
    flow = randomEdit(flow, random);
    diagram = diagramOf(flow, diagram);
    expect(faultsOf(diagram), `${flow.code} after ${count} edits`).toEqual([]);
  }
  expect(faultsOf(diagramOf(flow)), `${flow.code} reopened`).toEqual([]);
}
