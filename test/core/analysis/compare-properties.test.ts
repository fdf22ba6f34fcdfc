import { compareFlows } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { seeded } from '../../support/random-flow.ts';
import { tangle } from '../validation/tangles.ts';
import { directory, everyState, isInRegion, openSteps, routeReader } from './exhaustive.ts';
import { allForms, isValid, randomCondition, randomField, smallFlow } from './small-flows.ts';

/** `SEEDS=10` tries ten times as many flows. */
const SCALE = Number(process.env.SEEDS ?? 1);

const conditional = ({ edges }) =>
  edges.filter(({ condition }) => condition && condition !== 'default');
const tasks = ({ nodes }) => nodes.filter(({ type }) => type === 'TASK');

const CHANGES = [
  (flow, keys, random) =>
    Object.assign(random.pick(conditional(flow)) ?? {}, {
      condition: randomCondition(keys, random),
    }),
  (flow, keys, random) => {
    const edge = random.pick(conditional(flow)) ?? {};
    edge.condition = `(${edge.condition}) ${random.pick(['&&', '||'])} (${randomCondition(keys, random)})`;
  },
  (flow) => flow.edges.reverse(),
  (flow, _keys, random) =>
    Object.assign(random.pick(tasks(flow)) ?? {}, { approvers: [{ type: 'USER', id: 'u0' }] }),
  (flow, keys, random) => (flow.form[0] = randomField(keys[0], random)),
  (flow, _keys, random) => {
    const [a, b] = [0, 1].map(() => random.pick(tasks(flow))?.id);
    const swap = (id) => (id === a ? b : id === b ? a : id);
    for (const edge of flow.edges)
      Object.assign(edge, { from: swap(edge.from), to: swap(edge.to) });
  },
  (flow, keys, random) => {
    const conditions = new Map(flow.edges.map(({ id, condition }) => [id, condition]));
    for (const edge of tangle(random.below(1e6), 1, flow).edges) {
      if (conditions.get(edge.id)) edge.condition = conditions.get(edge.id);
      else if (edge.condition === 'urgent') edge.condition = randomCondition(keys, random);
    }
  },
];

/** When a request is rejected or loops, how far its parallel branches get is a matter of timing. */
function differs(before, after, hasForks) {
  const endings = [before.status, after.status];
  if (hasForks && endings.every((status) => status === 'REJECTED' || status === 'PENDING'))
    return undefined;
  return JSON.stringify(before) !== JSON.stringify(after);
}

test(
  'the regions hold exactly the forms that are routed differently',
  { timeout: 120_000 },
  async () => {
    const faults = new Set();
    const seen = { alike: 0, different: 0, incomplete: 0 };
    for (let seed = 0; seed < 140 * SCALE; seed++) {
      const { flow, flows, keys } = smallFlow(seed);
      const next = structuredClone(flow);
      CHANGES[seed % CHANGES.length](next, keys, seeded(seed));
      if (!isValid(next, flows)) continue;
      const { rerouted, complete } = await compareFlows(flow, next, { flows, directory });
      const [before, after] = [routeReader(flow, flows), routeReader(next, flows)];
      const hasForks = [next, ...flows].some(({ nodes }) =>
        nodes.some(({ type }) => type.endsWith('FORK')),
      );
      seen[rerouted.length > 0 ? 'different' : 'alike']++;
      if (!complete) seen.incomplete++;
      if (!complete && !hasForks) faults.add(`${seed}: incomplete`);
      for (const form of [...allForms(keys), ...rerouted.map((each) => each.form)]) {
        const [was, is] = [before(form), after(form)];
        const isRerouted = differs(was, is, hasForks);
        const isRefused = [was, is].map(({ status }) => status === 'REFUSED');
        const listed = rerouted.filter(
          (each) =>
            isInRegion(form, each.region) &&
            (each.before.status === 'REFUSED' ||
              each.after.status === 'REFUSED' ||
              !isRefused.includes(true)),
        );
        if (isRerouted && listed.length === 0 && !rerouted.some(({ isPartial }) => isPartial))
          faults.add(`${seed}: missed a form`);
        if (isRerouted === false && listed[0] && isRefused.includes(false))
          faults.add(`${seed}: wrongly says ${listed[0].message}`);
      }
    }
    expect([...faults]).toEqual([]);
    expect(seen.alike).toBeGreaterThan(20);
    expect(seen.different).toBeGreaterThan(40);
    expect(seen.incomplete).toBeLessThan(seen.different / 10);
  },
);

test(
  'with steps that edit, versions are called alike only if no edit tells them apart',
  { timeout: 120_000 },
  async () => {
    const faults = [];
    let withMoves = 0;
    for (let seed = 0; seed < 120 * SCALE; seed++) {
      const sample = smallFlow(seed, { editing: true });
      const { flow, flows, keys } = sample;
      const next = structuredClone(flow);
      CHANGES[seed % 2](next, keys, seeded(seed));
      const { rerouted, complete } = await compareFlows(flow, next, { flows, directory });
      if (rerouted.some(({ moves }) => moves)) withMoves++;
      if (rerouted.length > 0 || !complete) continue;
      for (const instances of everyState([flow, next], sample)) {
        const [was, is] = instances.map((each) => [each.status, ...openSteps(each)].join());
        if (was !== is && faults.push([seed, was, is])) break;
      }
    }
    expect(faults).toEqual([]);
    expect(withMoves).toBeGreaterThan(1);
  },
);
