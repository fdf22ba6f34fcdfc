import { describe, expect, test } from 'vitest';
import { LIMITS, parseFlow, serializeFlow, withNextVersion } from 'approval-flow-designer/core';
import { randomFlow } from '../../support/random-flow.ts';
import { sketch } from '../../support/sketch.ts';

const flow = () =>
  sketch('start -> lead -> end', { form: [{ key: 'n', label: 'N', type: 'number' }] });
const changed = (change) => {
  const copy = flow();
  change(copy);
  return copy;
};
const reversed = (value) => {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, inner]) => [key, reversed(inner)]),
  );
};

describe('parseFlow and serializeFlow', () => {
  test('a flow loads back identically, whatever the key order, line ends or byte-order mark', () => {
    const original = { ...randomFlow(1, 60), meta: { z: [1, null], a: { constructor: 'kept' } } };
    const text = serializeFlow(original);
    const resaved = `\uFEFF${JSON.stringify(reversed(original), null, '\t').replaceAll('\n', '\r\n')}`;
    expect(parseFlow(text)).toEqual({ ok: true, flow: original });
    expect(serializeFlow(parseFlow(resaved).flow)).toBe(text);
  });

  test('an unfinished draft loads', () => {
    const draft = sketch('split [amount >] -> lead', {
      nodes: { lead: { approvers: [], ratio: 7 } },
    });
    expect(parseFlow(draft)).toEqual({ ok: true, flow: draft });
  });

  test('the result shares nothing with the input', () => {
    const input = { ...flow(), meta: { owner: 'hr' } };
    expect(parseFlow(input).flow.meta).not.toBe(input.meta);
  });

  test.each([
    ['', 'The file is empty.'],
    ['{\n  "a": 1\n  "b": 2 }', 'This is not valid JSON at line 3, column 3'],
    ['{\n "formatVersion": 1,\n "nodes": [', 'The JSON is cut short: it ends at line 3'],
    ['{ "formatVersion": 1, "code": "exp', 'The JSON is cut short'],
    ['[]', 'This is not an approval flow'],
    ['['.repeat(5000) + ']'.repeat(5000), 'nested more than 200 levels'],
    [changed((f) => (f.meta = f)), 'nested more than 200 levels'],
    [changed((f) => (f.formatVersion = 2)), 'formatVersion 2 is from a newer release'],
    [changed((f) => (f.nodes[1].stratgy = 'ANY')), 'nodes[1].stratgy is not a known setting.'],
    [
      changed((f) => (f.nodes[1].strategy = 'any')),
      'nodes[1].strategy must be one of ALL, ANY, SEQUENTIAL, RATIO, but is "any".',
    ],
    [changed((f) => (f.nodes[1].type = 'STEP')), 'nodes[1].type must be one of START, END, TASK'],
    [
      changed((f) => (f.nodes[1].approvers[0].id = 7)),
      'nodes[1].approvers[0].id must be of type string, but is 7.',
    ],
    [changed((f) => delete f.edges[0].id), 'edges[0].id is missing.'],
    [changed((f) => (f.nodes[1].id = '__proto__')), 'nodes[1].id cannot be "__proto__".'],
    [changed((f) => (f.form[0].key = 'applicant')), 'form[0].key cannot be "applicant".'],
    [changed((f) => (f.nodes[2].id = 'lead')), 'nodes[2].id repeats the id “lead”.'],
    [
      changed((f) => (f.edges[1].to = 'gone')),
      'edges[1].to names “gone”, but no node has that id.',
    ],
    [
      changed((f) => (f.nodes = Array(LIMITS.nodes + 1).fill(0))),
      'nodes has more than the limit of 20,000',
    ],
  ])('bad input %# is refused with its place and cause', (input, message) => {
    expect(parseFlow(input).error.message).toContain(message);
  });
});

describe('withNextVersion', () => {
  const published = { ...flow(), version: 3 };

  test.each([
    ['a name', 3, (f) => (f.nodes[1].name = 'Line manager')],
    ['a label', 3, (f) => (f.form[0].label = 'Number')],
    [
      'layout and meta',
      3,
      (f) => Object.assign(f, { layout: { direction: 'horizontal' }, meta: 1 }),
    ],
    ['the order of nodes', 3, (f) => f.nodes.reverse()],
    [
      'a default written out',
      3,
      (f) => Object.assign(f.nodes[1], { strategy: 'ALL', timers: [], fields: { n: 'READ' } }),
    ],
    ['an approver', 4, (f) => (f.nodes[1].approvers = [{ type: 'LEADER' }])],
    ['a required field', 4, (f) => (f.form[0].required = true)],
    ['the withdraw setting', 4, (f) => (f.settings = { withdraw: 'NEVER' })],
  ])('changing %s gives version %i', (_what, version, change) => {
    expect(withNextVersion(changed(change), published).version).toBe(version);
  });

  test('the order of branches is behaviour', () => {
    const branches = ['split [n > 1] -> a -> end', 'split [n > 2] -> b -> end'];
    expect(withNextVersion(sketch(branches.toReversed()), sketch(branches)).version).toBe(2);
  });

  test('without a published flow the version is the flow’s own', () => {
    expect(withNextVersion({ ...flow(), version: 9 }).version).toBe(9);
  });
});
