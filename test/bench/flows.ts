import { diagramOf } from '../../src/ui/layout/diagram.ts';
import { randomFlow, seeded } from '../support/random-flow.ts';

export const SIZES = [50, 500, 2000];
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The graph of the side-by-side rows: a seeded nest of sequences, branches, parallel blocks and loops. */
export const nestOf = (size) => randomFlow(8, size);

/** The approval nearest to the middle of the flow. */
export function middleStep({ nodes }) {
  const steps = nodes.filter(({ type }) => type === 'TASK');
  return steps[Math.floor(steps.length / 2)].id;
}

/** The flow with every node a little off its tidy place, so that each edge needs its own route. */
export function arrangedByHand(flow) {
  const { box } = diagramOf(flow);
  const { below } = seeded(2);
  const nudged = ({ x, y }) => ({ x: x + 4 * below(5), y: y + 4 * below(3) });
  const nodes = Object.fromEntries(flow.nodes.map(({ id }) => [id, nudged(box(id))]));
  return { ...flow, layout: { nodes } };
}

const FORM = randomFlow(0, 3).form;

/** A flow from `draw`, which is given makers of nodes and links them with `path` and `branch`. */
function drawn(draw, form = FORM) {
  const flow = { formatVersion: 1, code: 'bench', version: 1, form, nodes: [], edges: [] };
  const node = (type, settings?) => {
    const id = `n${flow.nodes.length}`;
    flow.nodes.push({ id, type, ...settings });
    return id;
  };
  const branch = (from, to, condition?) =>
    flow.edges.push({ id: `e${flow.edges.length}`, from, to, ...(condition && { condition }) });
  const task = (people = [flow.nodes.length % 10]) =>
    node('TASK', {
      name: `Review ${flow.nodes.length}`,
      approvers: people.map((index) => ({ type: 'USER', id: `u${index}` })),
    });
  const path = (...ids) => ids.slice(1).forEach((id, index) => branch(ids[index], id));
  const gateway = () => node('EXCLUSIVE_GATEWAY');
  const first = task();
  path(node('START'), first);
  path(draw(first, { node, task, gateway, path, branch }), node('END'));
  return flow;
}

/** One optional approval after another, each with its own condition. */
export function gatewaysInRow(conditions, form?) {
  return drawn((first, { task, gateway, path, branch }) => {
    return conditions.reduce((tail, condition) => {
      const [split, step, merge] = [gateway(), task(), gateway()];
      path(tail, split);
      branch(split, step, condition);
      branch(split, merge, 'default');
      path(step, merge);
      return merge;
    }, first);
  }, form);
}

export const chain = (size) =>
  drawn((first, { task, path }) => {
    const steps = times(size - 1, () => task());
    path(first, ...steps);
    return steps.at(-1);
  });

const fork = (size) =>
  drawn((first, { node, task, path }) => {
    const [open, close] = [node('PARALLEL_GATEWAY_FORK'), node('PARALLEL_GATEWAY_JOIN')];
    path(first, open);
    times(size, () => path(open, task(), close));
    return close;
  });

const nesting = (depth) =>
  drawn((first, { task, gateway, path, branch }) => {
    const levels = times(depth, () => [gateway(), task(), gateway()]);
    const core = task();
    path(first, levels[0][0]);
    levels.forEach(([split, step, merge], level) => {
      const [inner = core, , innerEnd = core] = levels[level + 1] ?? [];
      branch(split, inner, `amount > ${(level + 1) * 10}`);
      branch(split, step, 'default');
      path(step, merge);
      path(innerEnd, merge);
    });
    return levels[0][2];
  });

/** A valid flow of about `size` nodes whose branches jump over one another, forwards and back. */
export const tangle = (size) =>
  drawn((first, { task, gateway, path, branch }) => {
    const random = seeded(3);
    const count = Math.round(size / 2.6);
    const stages = times(count, () => ({ step: task(), split: gateway(), merge: undefined }));
    stages.forEach(({ split }, index) => {
      const goal = Math.min(count - 1, Math.max(0, index - 4 + random.below(13)));
      const jumps = goal > index ? `amount > ${(1 + random.below(40)) * 500}` : 'rework';
      branch(split, (stages[goal].merge ??= gateway()), jumps);
    });
    const last = task();
    const entries = [...stages.map(({ merge, step }) => merge ?? step), last];
    path(first, entries[0]);
    stages.forEach(({ merge, step, split }, index) => {
      path(...(merge ? [merge] : []), step, split);
      branch(split, entries[index + 1], 'default');
    });
    return last;
  });

const crowd = (size) =>
  drawn((first, { task, path }) => {
    const step = task(times(size, (index) => index));
    path(first, step);
    return step;
  });

export const numberFields = (count) =>
  times(count, (index) => ({
    key: `field${index}`,
    label: `Field ${index}`,
    type: 'number',
    required: true,
  }));

const longForm = (size) =>
  gatewaysInRow(
    times(5, (index) => `field${index} > 5000`),
    numberFields(size),
  );

/** Awkward flows by name: the usual size, what it counts, and the maker. */
export const SHAPES = {
  chain: { usual: 200, unit: 'steps in a chain', make: chain },
  fork: { usual: 20, unit: 'parallel branches', make: fork },
  nesting: { usual: 20, unit: 'levels of nesting', make: nesting },
  tangle: { usual: 50, unit: 'tangled nodes', make: tangle },
  approvers: { usual: 50, unit: 'approvers in a step', make: crowd },
  fields: { usual: 20, unit: 'form fields', make: longForm },
};

/** Seeded past requests for a flow's form, as the text of a CSV file. */
export function requestsFile({ form }, count) {
  const random = seeded(4);
  const cell = ({ key, type, options }) => {
    if (type === 'boolean') return key === 'urgent' && random.below(2) ? 'yes' : 'no';
    return options ? random.pick(options) : random.below(key === 'days' ? 20 : 2_000_000) / 100;
  };
  const rows = times(count, () => form.map(cell));
  return [form.map(({ label }) => label), ...rows].map((row) => row.join(',')).join('\n');
}
