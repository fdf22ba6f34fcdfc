import { parseFlow, serializeFlow, validateGraph } from 'approval-flow-designer/core';
import { expect } from 'vitest';

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(freeze);
}

/** Runs an edit on a frozen flow, checks what holds for every edit, and gives its result. */
export function lawful(edit, flow, ...rest) {
  freeze(flow);
  const edited = edit(flow, ...rest);
  const result = edited.flow;
  const text = serializeFlow(result);
  expect(serializeFlow(edit(flow, ...rest).flow), 'deterministic').toBe(text);
  expect(parseFlow(text), 'survives JSON').toStrictEqual({ ok: true, flow: result });
  expect(result === flow, 'only a no-op gives the same flow').toBe(text === serializeFlow(flow));
  for (const list of ['nodes', 'edges']) {
    const before = new Map(flow[list].map((item) => [JSON.stringify(item), item]));
    const copies = result[list].filter(
      (item) => (before.get(JSON.stringify(item)) ?? item) !== item,
    );
    expect(copies, 'untouched parts are shared').toEqual([]);
    const isSame = JSON.stringify(result[list]) === JSON.stringify(flow[list]);
    expect(result[list] === flow[list], `untouched ${list} are shared`).toBe(isSame);
    const ids = result[list].map(({ id }) => id);
    const selected = edited[list === 'nodes' ? 'nodeIds' : 'edgeIds'] ?? [];
    expect(ids, 'the selection exists').toEqual(expect.arrayContaining(selected));
  }
  const placed = Object.keys(result.layout?.nodes ?? {});
  expect(result.nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(placed));
  expect(result.meta).toBe(flow.meta);
  return edited;
}

/** The edges as `sketch` would draw them, in order. */
export function lines({ edges }) {
  return edges.map(
    ({ from, to, condition }) => `${from}${condition ? ` [${condition}]` : ''} -> ${to}`,
  );
}

const UNFINISHED =
  /^(missing-condition|no-(approver|recipient)|action-name|wait-trigger|subprocess-)/;

/** The rules that a flow breaks, other than by settings that are yet to be filled in. */
export function faults(flow) {
  return validateGraph(flow)
    .filter(({ severity, rule }) => severity === 'error' && !UNFINISHED.test(rule))
    .map(({ rule }) => rule);
}

export const AMOUNT = { key: 'amount', label: 'Amount', type: 'number', required: true };
