import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { executionFlow } from '../../demo/samples/execution.ts';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { leaveFlow } from '../../demo/samples/leave.ts';
import { contractFlow, purchaseFlow } from '../../demo/samples/purchase.ts';
import frozenFlow from '../fixtures/format-1/flow.json' with { type: 'json' };
import { exportedNames } from './exported-names.ts';
import { asInCheckout, installHost } from './install.ts';
import { CHECKOUT, STALE_FILE } from './pack.ts';
import { run } from './processes.ts';

let host: string;
const installed = (path: string) => join(host, 'node_modules/approval-flow-designer', path);
const inspect = (tool: string, ...args: string[]) =>
  run(import.meta.dirname, 'npm', 'exec', '--no', '--', tool, inject('tarball'), ...args);

beforeAll(async () => {
  host = await installHost(['node'], {});
});

test('./core and ./convert run in plain Node, with no DOM and no React', async () => {
  for (const name of ['react', 'react-dom']) {
    await rm(join(host, 'node_modules', name), { recursive: true });
  }
  expect(JSON.parse(await run(host, process.execPath, 'main.js'))).toEqual({
    issues: [],
    approver: 'ben',
    status: 'APPROVED',
    nodes: expenseFlow.nodes.map(({ id }) => id),
    verdicts: ['reachable', 'reachable', 'reachable'],
  });
});

test('publint finds nothing', async () => {
  expect(await inspect('publint', '--strict')).toContain('All good!');
});

test('are-the-types-wrong finds nothing', async () => {
  const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'style.css'];
  const report = await inspect('attw', ...options, '--no-definitely-typed', '--format', 'ascii');
  expect(report).toMatch(/"approval-flow-designer\/core"[^"]*node16 \(from ESM\): 🟢/);
});

test('the exported names are those in public-api.txt', async () => {
  const { exports } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
  const sections = Object.keys(exports).map((entry) => {
    const { types } = exports[entry];
    return [entry, ...(types ? exportedNames(installed(types)).sort() : [])].join('\n  ');
  });
  await expect(`${sections.join('\n\n')}\n`).toMatchFileSnapshot('public-api.txt');
});

describe('schema.json', () => {
  const faultsOf = (flow: unknown) => {
    const schema = createRequire(join(host, 'main.js'))('approval-flow-designer/schema.json');
    const validate = new Ajv2020({ allErrors: true, allowUnionTypes: true }).compile(schema);
    return validate(flow) ? [] : validate.errors;
  };

  test.each([expenseFlow, leaveFlow, purchaseFlow, contractFlow, executionFlow, frozenFlow])(
    'accepts the flow $code',
    (flow) => expect(faultsOf(flow)).toEqual([]),
  );

  test('refuses a mistyped key', () => {
    const nodes = [{ id: 'board', type: 'TASK', stratgy: 'ANY' }];
    expect(faultsOf({ ...expenseFlow, nodes })).toContainEqual(
      expect.objectContaining({
        instancePath: '/nodes/0',
        params: { additionalProperty: 'stratgy' },
      }),
    );
  });
});

test('nothing is left over from an earlier build', () => {
  expect(existsSync(installed(STALE_FILE))).toBe(false);
});

test('the notices name the bundled versions, and each file that they name is there', () => {
  const notices = readFileSync(installed('THIRD-PARTY-NOTICES.md'), 'utf8');
  for (const [name, version] of Object.entries(asInCheckout('elkjs', 'monaco-editor'))) {
    expect(notices).toContain(`/${name}) ${version}`);
  }
  const files = notices.match(/(?<=`)dist\/[^`]+/g)!;
  expect(files).toContain('dist/licenses/elkjs.md');
  expect(files.filter((file) => !existsSync(installed(file)))).toEqual([]);
});

test('the lockfiles name no registry, so they install from any', async () => {
  const lockfiles = ['.', 'test/interop', 'test/package', 'test/bench']
    .map((folder) => join(CHECKOUT, folder, 'package-lock.json'))
    .filter(existsSync);
  expect(
    lockfiles.filter((file) => /"resolved": "https?:/.test(readFileSync(file, 'utf8'))),
  ).toEqual([]);
});
