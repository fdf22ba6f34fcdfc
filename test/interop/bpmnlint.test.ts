import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { FLOWS, modelOf } from './exported.ts';

const require = createRequire(import.meta.url);
const { Linter } = require('bpmnlint');
const NodeResolver = require('bpmnlint/lib/resolver/node-resolver');

async function lint(definitions, version) {
  const config = { extends: [`plugin:camunda-compat/camunda-cloud-${version}`] };
  const reports = await new Linter({ config, resolver: new NodeResolver({ require }) }).lint(
    definitions,
  );
  return Object.entries(reports).flatMap(([rule, found]) =>
    found.map(({ id, message }) => `${rule} ${id}: ${message}`),
  );
}

test.each(FLOWS)('$code passes Camunda’s compatibility rules from 8.6 to 8.9', async (flow) => {
  const { rootElement, warnings } = await modelOf(flow);
  expect(warnings).toEqual([]);
  for (const version of ['8-6', '8-7', '8-8', '8-9']) {
    expect(await lint(rootElement, version), version).toEqual([]);
  }
});

test('the rules do object to a broken export', async () => {
  const { rootElement } = await modelOf(FLOWS[0]);
  const branch = rootElement.rootElements[0].flowElements.find((one) => one.conditionExpression);
  branch.conditionExpression.body = '=amount >';
  expect(await lint(rootElement, '8-6')).toEqual([expect.stringContaining('feel')]);
});
