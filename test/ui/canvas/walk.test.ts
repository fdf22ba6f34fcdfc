import { expect, test } from 'vitest';
import { ARROWS, walk } from '../../../src/ui/canvas/walk.ts';
import { diagramOf } from '../../../src/ui/layout/diagram.ts';
import { randomFlow } from '../../support/random-flow.ts';

test.for(['vertical', 'horizontal'])(
  'arrow keys reach every node and edge of a %s flow, connected or not',
  (direction) => {
    for (let seed = 1; seed <= 20; seed++) {
      const flow = { ...randomFlow(seed, 60), layout: { direction } };
      flow.nodes.push({ id: 'loose', type: 'TASK' }, { id: 'looser', type: 'CC' });
      const diagram = diagramOf(flow);
      const reached = new Map([['', {}]]);
      for (const part of reached.values()) {
        for (const heading of Object.values(ARROWS)) {
          const next = walk(diagram, part, heading);
          reached.set(next.nodeId ?? next.edgeId, next);
        }
      }
      const missed = [...flow.nodes, ...flow.edges].filter(({ id }) => !reached.has(id));
      expect(missed, `seed ${seed}`).toEqual([]);
    }
  },
);
