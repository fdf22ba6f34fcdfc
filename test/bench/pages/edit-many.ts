import { insertAfter } from '../../../src/core/edit/insert-after.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { moveNodes, updateNode } from '../../../src/core/edit/update.ts';
import { seeded } from '../../support/random-flow.ts';

const EDITS = [
  (flow, id, turn) => updateNode(flow, id, { name: `Renamed ${turn}` }),
  (flow, id) => insertAfter(flow, id, 'TASK'),
  (flow, id) => {
    const { x, y } = flow.layout.nodes[id];
    return moveNodes(flow, { [id]: { x: x + 16, y } });
  },
  (flow, id) => remove(flow, { nodeIds: [id] }),
];

/** Renames, inserts, moves and deletes seeded steps, one a frame. Gives how many changed the flow. */
export async function editMany(edit, count) {
  const random = seeded(1);
  let changed = 0;
  for (let turn = 0; turn < count; turn++) {
    edit((flow) => {
      const { id } = random.pick(flow.nodes.filter(({ type }) => type === 'TASK'));
      const next = EDITS[turn % EDITS.length](flow, id, turn).flow;
      if (next !== flow) changed++;
      return next;
    });
    await new Promise(requestAnimationFrame);
  }
  return changed;
}
