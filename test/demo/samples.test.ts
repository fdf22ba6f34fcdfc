import { runScenarios, validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { directory } from '../../demo/samples/organisation.ts';
import { startingFlows as flows } from '../../demo/samples/starting-data.ts';

test.each(flows)('the sample $name has no issues', (flow) => {
  expect(validateGraph(flow, { flows })).toEqual([]);
});

test('the saved scenarios of the expense flow pass and cover every connection', async () => {
  const { results, coveredEdgeIds } = await runScenarios(flows[0], { directory });
  expect(results.map(({ passed }) => passed)).toEqual([true, true, true]);
  expect(new Set(coveredEdgeIds)).toEqual(new Set(flows[0].edges.map(({ id }) => id)));
});
