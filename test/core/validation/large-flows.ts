import { TYPES_BY_PREFIX } from '../../support/sketch.ts';

/** Builds large flows in linear time. An id's first word gives its type, and any other is a TASK. */
export function build(draw) {
  const nodes = new Map();
  const edges = [];
  const left = new Set();
  draw((...ids) =>
    ids.forEach((id, index) => {
      const type = TYPES_BY_PREFIX[id.replace(/\d+$/, '')];
      nodes.set(id, type ? { id, type } : { id, type: 'TASK', approvers: [{ type: 'LEADER' }] });
      const from = ids[index - 1];
      if (!from) return;
      const condition = left.has(from) ? 'urgent' : 'default';
      edges.push({
        id: `e${edges.length}`,
        from,
        to: id,
        ...(from[0] === 's' && from !== 'start' && { condition }),
      });
      left.add(from);
    }),
  );
  const form = [{ key: 'urgent', label: 'Urgent', type: 'boolean' }];
  return { formatVersion: 1, code: 'large', version: 1, form, nodes: [...nodes.values()], edges };
}

const times = (count, each) => Array.from({ length: count }, (_, n) => each(n));

const chain = (size, name, extra?) =>
  build((path) => {
    path('start', 'lead', ...times(size, (n) => `${name}${n}`), 'end');
    times(size, (n) => extra?.(path, `${name}${n}`, n));
  });

const wide = (size, open, branch) =>
  build((path) => {
    path('start', 'lead', open);
    times(size, (n) => branch(path, n));
    path('join', 'split', 'end');
    path('split', 'lead');
  });

const nest = (size, ...pairs) =>
  build((path) => {
    const opener = (n) => `${pairs[n % pairs.length][0]}${n}`;
    const closer = (n) => `${pairs[n % pairs.length][1]}${n}`;
    path('start', ...times(size, opener), 'lead', ...times(size, closer).reverse(), 'end');
    times(size, (n) => path(opener(n), `review${n}`, closer(n)));
  });

/** Two branches that cross, which no reduction takes apart. */
function crossing(path, n, from, to) {
  path(from, `fork${n}1`, `fork${n}2`, `join${n}1`, `join${n}2`, to);
  path(`fork${n}1`, `review${n}`, `join${n}1`);
  path(`fork${n}2`, `join${n}2`);
}

/** Sound flows of awkward shapes, by size. */
export const LARGE_FLOWS = {
  'a chain': [10_000, (size) => chain(size, 'review')],
  'a chain of early ends': [10_000, (size) => chain(size, 'split', (path, id) => path(id, 'end'))],
  'a chain of rejections': [
    10_000,
    (size) => chain(size, 'split', (path, id) => path(id, 'reject')),
  ],
  'a chain of loops to one step': [
    10_000,
    (size) => chain(size, 'split', (path, id) => path(id, 'lead')),
  ],
  'a chain of forks into END': [
    10_000,
    (size) => chain(size, 'fork', (path, id) => path(id, 'end')),
  ],
  'a wide fork': [
    200,
    (size) => wide(size, 'fork', (path, n) => path('fork', `review${n}`, 'join')),
  ],
  'a wide inclusive fork': [
    200,
    (size) => wide(size, 'some', (path, n) => path('some', `review${n}`, 'join')),
  ],
  'a wide fork whose branches may reject': [
    200,
    (size) =>
      wide(size, 'fork', (path, n) => {
        path('fork', `review${n}`, `split${n}`, 'join');
        path(`split${n}`, `note${n}`, 'reject');
      }),
  ],
  'a wide fork of crossing branches': [
    200,
    (size) => wide(size, 'fork', (path, n) => crossing(path, n, 'fork', 'join')),
  ],
  'a row of crossing branches in a loop': [
    1000,
    (size) =>
      build((path) => {
        path('start', 'lead0');
        times(size, (n) => crossing(path, n, `lead${n}`, `lead${n + 1}`));
        path(`lead${size}`, 'split', 'end');
        path('split', 'lead0');
      }),
  ],
  'nested blocks': [
    1000,
    (size) => nest(size, ['fork', 'join'], ['split', 'merge'], ['some', 'join']),
  ],
  'nested loops': [
    1000,
    (size) =>
      build((path) => {
        const [heads, tails] = ['merge', 'split'].map((name) => times(size, (n) => name + n));
        path('start', ...heads, 'lead', ...tails.toReversed(), 'end');
        times(size, (n) => path(tails[n], heads[n]));
      }),
  ],
};
