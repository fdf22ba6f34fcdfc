import { analyzeRouting } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { crossableEdges, directory, edgesCrossedBy } from './exhaustive.ts';
import { smallFlow } from './small-flows.ts';

/** `SEEDS=10` tries ten times as many flows. */
const SCALE = Number(process.env.SEEDS ?? 1);

async function faultsAmong(count, editing) {
  const faults = [];
  const seen = { reachable: 0, dead: 0, unknown: 0, withMoves: 0, thresholds: 0 };
  for (let seed = 0; seed < count * SCALE; seed++) {
    const sample = smallFlow(seed, { editing });
    const { flow, flows } = sample;
    const truth = crossableEdges(sample);
    const { branches, thresholds, blocked } = await analyzeRouting(flow, { flows, directory });
    if (blocked) faults.push(`${seed}: ${blocked.message}`);
    for (const branch of branches) {
      const { edgeId, verdict, moves } = branch;
      seen[verdict]++;
      if (moves) seen.withMoves++;
      const isCrossable = truth.has(edgeId);
      const isWrong =
        verdict === 'unknown' ? isCrossable || !editing : isCrossable !== (verdict === 'reachable');
      if (isWrong) faults.push({ seed, edgeId, verdict, isCrossable });
      if (
        verdict === 'reachable' &&
        !(await edgesCrossedBy(flow, branch, { flows })).includes(edgeId)
      ) {
        faults.push({ seed, goesElsewhere: edgeId });
      }
    }
    for (const threshold of thresholds.slice(0, 9)) {
      const { form, fieldKey, side, edgeIds } = threshold;
      const value = form[fieldKey];
      const actual =
        value < threshold.threshold ? 'below' : value > threshold.threshold ? 'above' : 'at';
      const crossed = await edgesCrossedBy(flow, threshold, { flows });
      seen.thresholds++;
      if (actual !== side || !edgeIds.every((id) => crossed.includes(id)))
        faults.push(`${seed}: wrong sample`);
    }
  }
  return { faults, seen };
}

test(
  'every verdict agrees with running all forms in all orders',
  { timeout: 120_000 },
  async () => {
    const { faults, seen } = await faultsAmong(80, false);
    expect(faults).toEqual([]);
    expect(seen.dead).toBeGreaterThan(40);
    expect(seen.reachable).toBeGreaterThan(200);
    expect(seen.thresholds).toBeGreaterThan(100);
  },
);

test(
  'with steps that edit, no branch is wrongly dead and none is missed',
  { timeout: 120_000 },
  async () => {
    const { faults, seen } = await faultsAmong(120, true);
    expect(faults).toEqual([]);
    expect(seen.withMoves).toBeGreaterThan(3);
    expect(seen.unknown).toBeLessThan(seen.dead / 10);
  },
);
