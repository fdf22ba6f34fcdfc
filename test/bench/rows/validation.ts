import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { BpmnModdle } from 'bpmn-moddle';
import { validateGraph } from 'approval-flow-designer/core';
import { nestOf, SIZES } from '../flows.ts';
import { plainBpmn } from '../plain-bpmn.ts';
import { count, faster } from '../report.ts';
import { cpuTime, interleave } from '../timing.ts';

const require = createRequire(import.meta.url);
const { Linter } = require('bpmnlint');
const NodeResolver = require('bpmnlint/lib/resolver/node-resolver');

/** Each call gets a copy that it has never seen, so nothing that is remembered by flow can help. */
export function timeValidation(flow) {
  const unseen = JSON.parse(JSON.stringify(flow));
  return cpuTime(() =>
    assert.ok(validateGraph(unseen).every(({ severity }) => severity !== 'error')),
  );
}

export async function* validation() {
  for (const size of SIZES) {
    const flow = nestOf(size);
    const { rootElement } = await new BpmnModdle().fromXML(plainBpmn(flow));
    const config = { extends: 'bpmnlint:recommended' };
    const resolver = new NodeResolver({ require });
    const lint = () => cpuTime(() => new Linter({ config, resolver }).lint(rootElement));
    const runs = Math.ceil(20_000 / size);
    const [ours, theirs] = await interleave([() => timeValidation(flow), lint], runs, 3);
    yield faster(`validateGraph, ${count(size)} nodes`, ours, 'bpmnlint', theirs, 10);
  }
}
