import { validateGraph } from 'approval-flow-designer/core';
import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../../src/core/model/graph.ts';
import { findDominators } from '../../../src/core/validation/dominators.ts';
import { pairInclusiveForks } from '../../../src/core/validation/inclusive-pairs.ts';
import { sketch } from '../../support/sketch.ts';
import { damagedNest, nearlySound, tangle } from './tangles.ts';
import { pairByTrial, playTokenGame } from './token-game.ts';

const RUNS = Number(process.env.TOKEN_GAME_RUNS ?? 2000);
const form = [{ key: 'a', label: 'A', type: 'boolean' }];
const errorsOf = (lines) =>
  validateGraph(sketch(lines, { form })).filter((issue) => issue.severity === 'error');

describe('against a brute-force token game', () => {
  test.for([
    ['unstructured graphs', tangle],
    ['graphs one edge away from sound', nearlySound],
    ['damaged nests with inclusive forks', damagedNest],
  ])('hangs and double runs agree on %s, and each path shows its fault', ([, generate]) => {
    const tally = { sound: 0, hangs: 0, twice: 0, both: 0 };
    const wrong = [];
    for (let seed = 0; seed < RUNS; seed++) {
      const flow = generate(seed);
      const issues = validateGraph(flow);
      const of = (rule) => issues.filter((issue) => issue.rule === rule);
      const forks = flow.nodes.filter(({ type }) => type === 'INCLUSIVE_GATEWAY_FORK');
      if (!forks.every(({ id }) => pairByTrial(flow, id))) continue;
      const truth = playTokenGame(flow);
      if (!truth) continue;
      const [hangs, twice] = [of('join-can-hang'), of('runs-twice')];
      const isInclusive = forks.length > 0;
      // The contract does not say what two branches in one inclusive block would do.
      const hangIsDefined = truth.hangs !== undefined && !(isInclusive && twice.length);
      if (of('inclusive-join').length) {
        // With a pair, the one way to break it is for a branch to arrive twice.
        if (!truth.doubled.size && !truth.arrivesTwice) wrong.push(`${seed}: inclusive-join`);
        continue;
      }
      if (twice.length > 0 !== truth.doubled.size > 0) wrong.push(`${seed}: runs-twice`);
      if (!twice.length && truth.arrivesTwice) wrong.push(`${seed}: second arrival`);
      if (hangIsDefined && hangs.length > 0 !== truth.hangs) wrong.push(`${seed}: join-can-hang`);
      if (!twice.length && of('too-complex').length) wrong.push(`${seed}: too-complex`);
      for (const { edgeId, edgeIds } of hangIsDefined ? twice : []) {
        if (!playTokenGame(flow, edgeIds).doubled.has(edgeId)) wrong.push(`${seed}: double path`);
      }
      for (const { nodeId, edgeIds, missingEdgeIds } of twice.length ? [] : hangs) {
        const waits = (tokens) =>
          flow.edges.some(({ id, to }) => to === nodeId && tokens.includes(id)) &&
          !missingEdgeIds.some((id) => tokens.includes(id));
        if (!playTokenGame(flow, edgeIds).stuck.some(waits)) wrong.push(`${seed}: hang path`);
      }
      tally[twice.length ? (hangs.length ? 'both' : 'twice') : hangs.length ? 'hangs' : 'sound']++;
    }
    expect(wrong).toEqual([]);
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(RUNS / 200);
  });

  test('inclusive forks are paired as trying every join pairs them', () => {
    const outcomes = new Set();
    for (let seed = 0; seed < RUNS; seed++) {
      const flow = damagedNest(seed);
      const graph = buildGraph(flow);
      const pairs = pairInclusiveForks(graph);
      for (const fork of graph.vertices.filter(({ node }) => node.type.startsWith('INCLUSIVE'))) {
        const pair = pairs.get(fork);
        expect(pair?.join.node.id, `seed ${seed}`).toBe(pairByTrial(flow, fork.node.id)?.join);
        outcomes.add(Boolean(pair));
      }
    }
    expect(outcomes.size).toBe(2);
  });

  test('a node dominates exactly those that cannot be reached without it', () => {
    for (let seed = 0; seed < 200; seed++) {
      const { start, vertices } = buildGraph(tangle(seed, 14));
      const dominators = findDominators(start);
      for (const gate of vertices) {
        const open = new Set(gate === start ? [] : [start]);
        for (const { outgoing } of open) {
          for (const { target } of outgoing) if (target !== gate) open.add(target);
        }
        expect(vertices.map((vertex) => dominators.dominates(gate, vertex))).toEqual(
          vertices.map((vertex) => !open.has(vertex)),
        );
      }
    }
  });
});

test('a join after a split hangs, and the issue carries the choice, the path and the missing edge', () => {
  expect(
    errorsOf(['start -> split [a] -> board -> join -> end', 'split [default] -> lead -> join']),
  ).toMatchObject([
    {
      rule: 'join-can-hang',
      nodeId: 'join',
      choices: [{ nodeId: 'split', edgeId: 'split-lead' }],
      edgeIds: ['start-split', 'split-lead', 'lead-join'],
      missingEdgeIds: ['board-join'],
    },
  ]);
});

test('a merge after a fork is reported once, where the branches meet', () => {
  const issues = errorsOf([
    'start -> fork -> legal -> merge -> split [a] -> board -> merge2 -> chief -> end',
    'fork -> finance -> merge',
    'split [default] -> merge2',
  ]);
  expect(issues).toMatchObject([{ rule: 'runs-twice', nodeId: 'merge', choices: [] }]);
  expect(issues[0].edgeIds).toEqual(expect.arrayContaining(['legal-merge', 'finance-merge']));
});

test('an outer join is not blamed for an inner one that hangs', () => {
  const issues = errorsOf([
    'start -> fork -> split [a] -> join -> join2 -> end',
    'split [default] -> lead -> join',
    'fork -> legal -> join2',
  ]);
  expect(issues.map((issue) => issue.nodeId)).toEqual(['join']);
});

test('faults on separate routes are reported together', () => {
  const issues = errorsOf([
    'start -> split [a] -> split2 [a] -> join -> end',
    'split2 [default] -> lead -> join',
    'split [default] -> split3 [a] -> join2 -> end',
    'split3 [default] -> board -> join2',
  ]);
  expect(issues.map((issue) => issue.nodeId)).toEqual(['join', 'join2']);
});

test('leaving a parallel branch hangs the join by way of END, and not by way of REJECT', () => {
  const leavingFor = (exit) => [
    `start -> fork -> legal -> split [a] -> ${exit}`,
    'split [default] -> join -> end',
    'fork -> finance -> join',
  ];
  expect(errorsOf(leavingFor('reject'))).toEqual([]);
  expect(errorsOf(leavingFor('end'))).toMatchObject([{ rule: 'join-can-hang' }]);
});

test('a loop from one parallel branch to before the fork runs the other twice', () => {
  const issues = errorsOf([
    'start -> lead -> fork -> legal -> split [a] -> lead',
    'split [default] -> join -> end',
    'fork -> finance -> join',
  ]);
  expect(issues.filter((issue) => !issue.consequence)).toMatchObject([{ rule: 'runs-twice' }]);
});

test('a branch that ends by itself is caught up with by the next round of a loop', () => {
  const branches = ['fork -> legal -> end', 'fork -> finance -> split [a] -> lead'];
  for (const order of [branches, branches.toReversed()]) {
    expect(errorsOf(['start -> lead -> fork', ...order, 'split [default] -> end'])).toMatchObject([
      { rule: 'runs-twice', edgeId: 'fork-legal' },
    ]);
  }
});
