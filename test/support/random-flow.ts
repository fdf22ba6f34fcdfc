/** A seeded source of numbers in [0, 1), with the draws that generators need. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
  const below = (count: number) => Math.floor(next() * count);
  return { next, below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] };
}

const FORM = [
  { key: 'amount', label: 'Amount', type: 'number', required: true, min: 0 },
  { key: 'days', label: 'Days', type: 'number', required: true, min: 0 },
  {
    key: 'kind',
    label: 'Kind',
    type: 'select',
    required: true,
    options: ['Travel', 'Meals', 'Other'],
  },
  { key: 'urgent', label: 'Urgent', type: 'boolean' },
  { key: 'rework', label: 'Needs rework', type: 'boolean' },
];

/**
 * A valid flow of about `size` nodes: a seeded nest of sequences, branches, parallel blocks and
 * loops. Its approvers are the users `u0` to `u9`. A loop repeats while `rework` is true.
 */
export function randomFlow(
  seed: number,
  size: number,
  kinds = ['branch', 'branch', 'parallel', 'loop'],
) {
  const random = seeded(seed);
  const nodes = [];
  const edges = [];
  const add = (type, settings = {}) => {
    nodes.push({ id: `n${nodes.length}`, type, ...settings });
    return nodes.at(-1).id;
  };
  const link = ({ from, condition }, to) =>
    edges.push({ id: `e${edges.length}`, from, to, ...(condition && { condition }) });
  const after = (tail, type, settings?) => {
    const from = add(type, settings);
    link(tail, from);
    return { from };
  };
  const condition = () =>
    random.pick([
      `amount > ${(1 + random.below(40)) * 500}`,
      `days >= ${1 + random.below(20)}`,
      `kind == "${random.pick(FORM[2].options)}"`,
      `urgent && amount <= ${(1 + random.below(40)) * 500}`,
    ]);

  function split(tail, budget, open, close) {
    const { from } = after(tail, open);
    const count = Math.min(budget, 2 + random.below(2));
    const tails = Array.from({ length: count }, (_, index) => {
      const guard = index === count - 1 ? 'default' : condition();
      const branch = { from, condition: open === 'PARALLEL_GATEWAY_FORK' ? undefined : guard };
      return sequence(branch, Math.floor((budget + index) / count));
    });
    const closer = add(close);
    for (const branch of tails) link(branch, closer);
    return { from: closer };
  }

  const blocks = {
    branch: (tail, budget) => split(tail, budget, 'EXCLUSIVE_GATEWAY', 'EXCLUSIVE_GATEWAY'),
    parallel: (tail, budget) =>
      split(tail, budget, 'PARALLEL_GATEWAY_FORK', 'PARALLEL_GATEWAY_JOIN'),
    inclusive: (tail, budget) =>
      split(tail, budget, 'INCLUSIVE_GATEWAY_FORK', 'PARALLEL_GATEWAY_JOIN'),
    loop(tail, budget) {
      const head = after(tail, 'EXCLUSIVE_GATEWAY');
      const { from } = after(sequence(head, budget), 'EXCLUSIVE_GATEWAY');
      link({ from, condition: 'rework' }, head.from);
      return { from, condition: 'default' };
    },
  };

  function sequence(tail, budget) {
    const goal = nodes.length + budget;
    while (nodes.length < goal) {
      const left = goal - nodes.length;
      if (left >= 4 && random.next() < 0.5) {
        tail = blocks[random.pick(kinds)](tail, 2 + random.below(Math.min(left - 3, 60)));
      } else {
        const approvers = [{ type: 'USER', id: `u${random.below(10)}` }];
        tail = after(tail, 'TASK', { name: `Review ${nodes.length}`, approvers });
      }
    }
    return tail;
  }

  after(sequence({ from: add('START') }, size - 2), 'END');
  return { formatVersion: 1, code: `random${seed}`, version: 1, form: FORM, nodes, edges };
}

/** The people that `randomFlow` asks, and an `applicant`. */
export const RANDOM_FLOW_USERS = [
  ...Array.from({ length: 10 }, (_, index) => ({ id: `u${index}`, name: `User ${index}` })),
  { id: 'applicant', name: 'Applicant', leaderId: 'u0' },
];
