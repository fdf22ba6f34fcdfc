import { describe, expect, test } from 'vitest';
import { addBranch, moveBranch, setDefaultBranch } from '../../../src/core/edit/branches.ts';
import { addNode, emptyFlow, INSERTABLES, insertOnEdge } from '../../../src/core/edit/insert.ts';
import { remove } from '../../../src/core/edit/remove.ts';
import { moveNodes, updateEdge, updateFlow, updateNode } from '../../../src/core/edit/update.ts';
import { sketch } from '../../support/sketch.ts';
import { AMOUNT, faults, lawful, lines } from './laws.ts';

const branching = sketch(
  [
    'start -> split [amount > 9] -> a -> merge -> end',
    'split [amount > 5] -> b -> merge',
    'split [default] -> merge',
  ],
  { form: [AMOUNT], meta: { owner: 7 } },
);

describe('inserting', () => {
  test.each(INSERTABLES)('%s leaves an empty flow sound', (kind) => {
    expect(faults(lawful(insertOnEdge, emptyFlow(), 'e1', kind).flow)).toEqual([]);
  });

  test.each(INSERTABLES)(
    '%s leaves the condition, name, meta and order with the gateway',
    (kind) => {
      const { flow } = updateEdge(branching, 'split-b', { name: 'Medium', meta: [1] });
      for (const edgeId of ['split-b', 'split-merge']) {
        const branches = ({ edges }) =>
          edges.filter(({ from }) => from === 'split').map((edge) => ({ ...edge, to: '' }));
        expect(branches(lawful(insertOnEdge, flow, edgeId, kind).flow)).toEqual(branches(flow));
      }
    },
  );

  test('a branch block comes with its merge and default, and selects the unfinished branch', () => {
    const { flow, edgeIds } = lawful(insertOnEdge, emptyFlow(), 'e1', 'branch');
    expect(lines(flow)).toEqual([
      'start -> gateway1',
      'gateway1 -> gateway2',
      'gateway1 [default] -> gateway2',
      'gateway2 -> end',
    ]);
    expect(edgeIds).toEqual([flow.edges[1].id]);
  });

  test('a rejection comes as a branch from which the flow otherwise goes on', () => {
    expect(lines(lawful(insertOnEdge, emptyFlow(), 'e1', 'REJECT').flow)).toEqual([
      'start -> gateway1',
      'gateway1 -> reject1',
      'gateway1 [default] -> end',
    ]);
  });

  test('an unknown edge changes nothing', () => {
    expect(lawful(insertOnEdge, branching, 'nowhere', 'TASK')).toEqual({ flow: branching });
  });

  test('a dropped step is unconnected and stays where it was dropped', () => {
    const { flow, nodeIds } = lawful(addNode, emptyFlow(), 'REJECT', { x: 5, y: -0 });
    expect(nodeIds).toEqual(['reject1']);
    expect(flow.layout).toEqual({ nodes: { reject1: { x: 5, y: 0 } } });
    expect(lines(flow)).toEqual(['start -> end']);
  });

  test('a new step never takes an id that a scenario still expects', () => {
    const expected = {
      status: 'APPROVED',
      edgeIds: [],
      steps: [{ nodeId: 'task1', assignees: [] }],
    };
    const scenarios = [{ id: 's', name: '', applicant: 'ada', form: {}, expected }];
    expect(lawful(addNode, { ...emptyFlow(), scenarios }, 'TASK').nodeIds).toEqual(['task2']);
  });

  test('a node that repeats an id is not lost', () => {
    const flow = emptyFlow();
    flow.nodes.push({ id: 'end', type: 'CC' });
    expect(insertOnEdge(flow, 'e1', 'TASK').flow.nodes).toContain(flow.nodes[2]);
  });
});

describe('branches', () => {
  const order = (flow) => lines(flow).filter((line) => line.startsWith('split '));

  test('a new branch goes to the merge, before the default', () => {
    expect(order(lawful(addBranch, branching, 'split').flow)).toEqual([
      'split [amount > 9] -> a',
      'split [amount > 5] -> b',
      'split -> merge',
      'split [default] -> merge',
    ]);
  });

  test('a new branch beside a rejection gets its own merge, so that the join cannot hang', () => {
    const flow = sketch(
      [
        'start -> fork -> a -> join -> end',
        'fork -> split [default] -> join',
        'split [true] -> reject',
      ],
      { form: [AMOUNT] },
    );
    const added = lawful(addBranch, flow, 'split');
    expect(faults(added.flow)).toEqual([]);
    expect(lines(added.flow)).toContain('gateway1 -> join');
    expect(lawful(remove, added.flow, added).flow).toEqual(flow);
  });

  test('a step or a merge takes no branch', () => {
    for (const id of ['a', 'merge']) expect(lawful(addBranch, branching, id).flow).toBe(branching);
  });

  test('moving a branch changes only the order among its siblings', () => {
    const { flow } = lawful(moveBranch, branching, 'split-b', 0);
    expect(flow.edges.map(({ id }) => id)).toEqual(
      'start-split split-b a-merge merge-end split-a b-merge split-merge'.split(' '),
    );
    expect(lawful(moveBranch, branching, 'split-a', -1).flow).toBe(branching);
  });

  test('a new default goes last and leaves the former one asking for a condition', () => {
    expect(order(lawful(setDefaultBranch, branching, 'split-a').flow)).toEqual([
      'split [amount > 5] -> b',
      'split -> merge',
      'split [default] -> a',
    ]);
    expect(lawful(setDefaultBranch, branching, 'a-merge').flow).toBe(branching);
  });
});

describe('updating', () => {
  test('undefined, and a number that is not one, remove a key', () => {
    const named = lawful(updateNode, branching, 'a', { name: 'A', ratio: 0.5 }).flow;
    expect(named.nodes[2]).toMatchObject({ name: 'A', ratio: 0.5 });
    expect(lawful(updateNode, named, 'a', { name: undefined, ratio: NaN }).flow).toStrictEqual(
      branching,
    );
  });

  test('an equal value changes nothing', () => {
    const approvers = [{ type: 'USER', id: 'a' }];
    expect(lawful(updateNode, branching, 'a', { approvers }).flow).toBe(branching);
    expect(lawful(updateEdge, branching, 'split-a', { condition: 'amount > 9' }).flow).toBe(
      branching,
    );
    expect(lawful(updateFlow, branching, { code: 'test' }).flow).toBe(branching);
  });

  test('only nodes that exist get a position, and only a real one', () => {
    const positions = { a: { x: 1, y: 2 }, b: { x: NaN, y: 0 }, gone: { x: 0, y: 0 } };
    const { flow } = lawful(moveNodes, branching, positions, 'horizontal');
    expect(flow.layout).toEqual({ direction: 'horizontal', nodes: { a: { x: 1, y: 2 } } });
    expect(lawful(moveNodes, flow, positions).flow).toBe(flow);
  });
});
