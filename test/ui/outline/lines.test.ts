import { expect, test } from 'vitest';
import { emptyFlow, insertOnEdge } from '../../../src/core/edit/insert.ts';
import { editsOf } from '../../../src/ui/outline/actions.ts';
import { outlineOf } from '../../../src/ui/outline/lines.ts';
import { faults } from '../../core/edit/laws.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { sketch } from '../../support/sketch.ts';

function show(flow) {
  const { lines, targetOf } = outlineOf(flow);
  const words = {
    node: ({ vertex }) => vertex.node.id,
    branch: ({ link }) => `[${link.edge.condition ?? ''}]`,
    jump: ({ link, isBack }) => `${isBack ? 'back' : 'on'}:${targetOf(link).vertex.node.id}`,
  };
  return lines
    .map((line) => '.'.repeat(line.depth) + (words[line.kind]?.(line) ?? line.kind))
    .join(' ');
}

test.each([
  [
    'a block, whose merge needs no line',
    ['start -> split [x] -> a -> merge -> c -> end', 'split [default] -> merge'],
    'start split .[x] ..a .[default] c end',
  ],
  [
    'a rejection, after which the rest is not indented',
    ['start -> split [x] -> reject', 'split [default] -> a -> end'],
    'start split .[x] ..reject .[default] a end',
  ],
  [
    'a loop',
    ['start -> merge -> a -> split [x] -> merge', 'split [default] -> end'],
    'start a split .[x] ..back:a .[default] end',
  ],
  [
    'steps that two branches share',
    [
      'start -> split [x] -> a -> merge -> c -> end',
      'split [y] -> merge',
      'split [default] -> end',
    ],
    'start split .[x] ..a ..on:c .[y] ..on:c .[default] .shared ..c end',
  ],
  [
    'a loose step that leads into the flow',
    ['start -> a -> end', 'b -> a'],
    'start a end loose .b .on:a',
  ],
])('the outline shows %s', (_, drawing, expected) => {
  expect(show(sketch(drawing))).toBe(expected);
});

/** Where a reader who knows only the lines goes after `line`, leaving out what is nested in it. */
function readOn(outline, line) {
  for (let at = line; at; at = at.parent) {
    const isSequence = at.kind === 'node' || at.kind === 'jump';
    const next = isSequence && (at.parent?.children ?? outline.roots)[at.position];
    if (next) return arrive(outline, next);
  }
}
const arrive = (outline, line) => (line.kind === 'jump' ? outline.targetOf(line.link) : line);

test('reading the outline of any tangle follows exactly the edges of the graph', () => {
  for (let seed = 0; seed < 400; seed++) {
    const { pick, below } = seeded(seed);
    const flow = randomFlow(seed, 4 + below(20));
    for (let count = below(6); count > 0; count--) {
      flow.edges.push({ id: `x${count}`, from: pick(flow.nodes).id, to: pick(flow.nodes).id });
    }
    if (seed % 3 === 0) flow.edges.splice(below(flow.edges.length), 1);
    const outline = outlineOf(flow);
    const owned = (ids) =>
      outline.lines
        .flatMap((line) => line[ids])
        .map(String)
        .sort();
    expect(owned('nodeIds')).toEqual(flow.nodes.map(({ id }) => String(id)).sort());
    expect(owned('edgeIds')).toEqual(flow.edges.map(({ id }) => String(id)).sort());
    for (const line of outline.lines) {
      const link =
        line.kind === 'branch' ? line.link : !line.children[0] && line.vertex?.outgoing[0];
      if (!link) continue;
      const read = line.children[0] ? arrive(outline, line.children[0]) : readOn(outline, line);
      expect(read?.key, `seed ${seed}, after ${line.key}`).toBe(outline.targetOf(link).key);
    }
  }
});

test('a step that is added after any line comes next, at that depth, and breaks nothing', () => {
  const open = sketch([
    'start -> split [true] -> fork -> a -> end',
    'fork -> b -> end',
    'split [default] -> split2 [true] -> reject',
    'split2 [default] -> end',
  ]);
  const kinds = ['branch', 'parallel', 'inclusive', 'loop'];
  for (const flow of [open, ...[1, 2, 3, 4, 5].map((seed) => randomFlow(seed, 25, kinds))]) {
    for (const line of outlineOf(flow).lines.filter(
      (l) => editsOf(l).insertion?.place === 'after',
    )) {
      const edited = editsOf(line).insertion.of('CC')(flow);
      const added = outlineOf(edited.flow).byNode.get(edited.nodeIds[0]);
      const earlier = (added.parent?.children ?? outlineOf(edited.flow).roots).slice(
        0,
        added.position - 1,
      );
      const steps = earlier.filter(
        (l) => l.key === line.key || l.vertex.node.type !== 'PARALLEL_GATEWAY_JOIN',
      );
      expect(steps.at(-1)?.key).toBe(line.key);
      expect(faults(edited.flow)).toEqual([]);
    }
  }
});

test('blocks that nest 3,000 deep are outlined without recursion', () => {
  const flow = insertOnEdge(emptyFlow(), 'e1', 'TASK').flow;
  let [from, to] = ['task1', 'end'];
  flow.edges.pop();
  for (let level = 0; level < 3000; level++) {
    const [split, merge] = [`split${level}`, `merge${level}`];
    flow.nodes.push(...[split, merge].map((id) => ({ id, type: 'EXCLUSIVE_GATEWAY' })));
    for (const ends of [
      [from, split],
      [split, merge],
      [merge, to],
    ]) {
      flow.edges.push({ id: ends.join(), from: ends[0], to: ends[1] });
    }
    [from, to] = [split, merge];
  }
  flow.edges.push({ id: 'last', from, to });
  expect(Math.max(...outlineOf(flow).lines.map(({ depth }) => depth))).toBe(5999);
});
