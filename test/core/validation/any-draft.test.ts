import { RULES, validateGraph } from 'approval-flow-designer/core';
import { expect, test } from 'vitest';
import { NODE_ROLES } from '../../../src/core/model/node.ts';
import { randomFlow, seeded } from '../../support/random-flow.ts';
import { LARGE_FLOWS } from './large-flows.ts';

const KINDS = ['branch', 'parallel', 'inclusive', 'loop'];
const SETTINGS = {
  TASK: [{ fields: { amount: 'EDIT' } }, { approvers: [{ type: 'FORM_FIELD' }] }],
  SUBPROCESS: [{ subprocessDefinition: 'other:1' }, { subprocessDefinition: 'draft:1' }],
  ACTION: [{ action: 'pay', fields: { days: 'EDIT' } }, { errorField: '__proto__' }],
};

/** A valid flow after a few edits of any kind, each of which keeps the shape of the format. */
function draft(seed) {
  const { below, pick } = seeded(seed);
  const flow = { ...randomFlow(seed, 2 + (seed % 14), KINDS), code: 'draft' };
  const { nodes, edges } = flow;
  const anyId = () => pick(nodes)?.id ?? 'gone';
  const anyNode = (id) => {
    const type = pick(Object.keys(NODE_ROLES));
    return { id, type, ...pick(SETTINGS[type] ?? []) };
  };
  const edits = [
    () => nodes.splice(below(nodes.length), 1),
    () => edges.splice(below(edges.length), 1),
    () => nodes.push(anyNode(pick([`new${nodes.length}`, `new${nodes.length}`, anyId()]))),
    () => edges.push({ id: `new${edges.length}`, from: anyId(), to: anyId() }),
    () => Object.assign(pick(edges) ?? {}, { [pick(['from', 'to'])]: anyId() }),
    () => Object.assign(pick(edges) ?? {}, { condition: pick(['', 'default', '(', 'days > 1']) }),
    (index = below(nodes.length)) => nodes.splice(index, 1, anyNode(nodes[index]?.id ?? 'new')),
  ];
  for (let count = 1 + below(5); count > 0; count--) pick(edits)();
  return flow;
}

test('any draft gets located, finished sentences, is left unchanged, and has a cause for its errors', () => {
  const flows = [{ ...randomFlow(1, 8), code: 'other' }];
  const wrong = [];
  for (let seed = 0; seed < Number(process.env.DRAFT_RUNS ?? 5000); seed++) {
    const flow = draft(seed);
    const before = JSON.stringify(flow);
    const issues = validateGraph(flow, seed % 4 ? { flows } : { target: 'gowind' });
    const errors = issues.filter((issue) => issue.severity === 'error');
    const has = (list, id) => id === undefined || list.some((item) => item.id === id);
    const faults = {
      changed: JSON.stringify(flow) !== before,
      hidden: errors.length > 0 && errors.every((issue) => issue.consequence),
      unordered: errors.some((issue, index) => issues[index] !== issue),
      unknown: issues.some(({ rule, severity }) => RULES[rule] !== severity),
      unfinished: issues.some(({ message }) => /\{\w+\}|validation\./.test(message)),
      lost: issues.some(
        ({ nodeId, edgeId }) => !has(flow.nodes, nodeId) || !has(flow.edges, edgeId),
      ),
    };
    for (const [name, holds] of Object.entries(faults)) if (holds) wrong.push(`${seed}: ${name}`);
  }
  expect(wrong).toEqual([]);
});

test('a flow with no nodes lacks a start and an end', () => {
  const flow = { formatVersion: 1, code: 'empty', version: 1, nodes: [], edges: [] };
  expect(validateGraph(flow).map((issue) => issue.rule)).toEqual(['one-start', 'one-end']);
});

test('generated nests of blocks are clean', () => {
  for (let seed = 0; seed < 100; seed++) {
    expect(validateGraph(randomFlow(seed, 10 + seed * 5, KINDS))).toEqual([]);
  }
});

test.for(Object.entries(LARGE_FLOWS))('%s is proved sound at full size', ([, [size, build]]) => {
  expect(validateGraph(build(size))).toEqual([]);
});
