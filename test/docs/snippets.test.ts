import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PAGES, tokensOf } from './pages.ts';

const MISTAKE = `import { validateGraph } from 'approval-flow-designer/core';\nvalidateGraph(1);`;

const snippets = PAGES.flatMap((page) =>
  tokensOf(page)
    .filter((token) => token.type === 'code' && /^(tsx?|typescript)\b/.test(token.lang ?? ''))
    .map(({ text, lang }, index) => ({
      name: `${basename(page)}.${index + 1}.${lang.startsWith('tsx') ? 'tsx' : 'ts'}`,
      // A relative import starts from the page, as a link does.
      text: text.replaceAll(
        /from '(\.\.?\/.+)'/g,
        (_, path) => `from ${JSON.stringify(resolve(dirname(page), path))}`,
      ),
    })),
);

test('no snippet reaches past the public entries', () => {
  expect(
    snippets.filter(({ text }) => /from ".*\/src\//.test(text.replaceAll(resolve(), ''))),
  ).toEqual([]);
});

test('every TypeScript snippet compiles, and a wrong one would not', () => {
  // Inside the checkout, so that React's types are found.
  const folder = mkdtempSync('test/docs/.snippets-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [...snippets, { name: 'mistake.ts', text: MISTAKE }];
  for (const { name, text } of files) writeFileSync(join(folder, name), text);
  const config = {
    extends: '../../../tsconfig.json',
    compilerOptions: { moduleDetection: 'force', rewriteRelativeImportExtensions: false },
    files: files.map(({ name }) => name),
    include: ['../../../src/**/*.d.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const compiler = ['node_modules/typescript/bin/tsc', '--project', folder, '--pretty', 'false'];
  const { stdout } = spawnSync(process.execPath, compiler, { encoding: 'utf8' });
  expect(snippets.length).toBeGreaterThan(10);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringContaining('mistake.ts(2,15): error TS2345'),
  ]);
});
