import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION, parseFlow, serializeFlow } from 'approval-flow-designer/core';
import { FLOW_MIGRATIONS, migrate } from '../../../src/core/format/migrate.ts';

const fixtures = new URL('../../fixtures/', import.meta.url);
const versions = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
const frozen = (version) => readFileSync(new URL(`format-${version}/flow.json`, fixtures), 'utf8');

test('every format version has its migration and its frozen fixtures', () => {
  expect(FLOW_MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
  expect(readdirSync(fixtures)).toEqual(
    expect.arrayContaining(versions.map((version) => `format-${version}`)),
  );
});

test.each(versions)('a flow stored in format %i opens whole', (version) => {
  const stored = JSON.parse(frozen(version));
  const { flow } = parseFlow(frozen(version));
  expect(flow.nodes.map(({ id }) => id)).toEqual(stored.nodes.map(({ id }) => id));
  expect(flow.meta).toEqual(stored.meta);
});

test('a flow in the current format is written back byte for byte', () => {
  expect(serializeFlow(parseFlow(frozen(FORMAT_VERSION)).flow)).toBe(frozen(FORMAT_VERSION));
});

test('migrations run in order, from the stored version up', () => {
  const step = (name) => (document) => ({ ...document, steps: [...document.steps, name] });
  const migrations = [step('1 to 2'), step('2 to 3'), step('3 to 4')];
  expect(migrate({ formatVersion: 2, steps: [] }, migrations).document).toEqual({
    formatVersion: 4,
    steps: ['2 to 3', '3 to 4'],
  });
});
