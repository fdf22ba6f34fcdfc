import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slug } from 'github-slugger';
import { expect, test } from 'vitest';
import { PAGES, tokensOf } from './pages.ts';

function resolves(page: string, address: string): boolean {
  const [path, anchor] = address.split('#').map(decodeURIComponent);
  const file = path ? join(dirname(page), path) : page;
  if (!existsSync(file)) return false;
  if (!anchor || !file.endsWith('.md')) return true;
  return tokensOf(file).some((token) => token.type === 'heading' && slug(token.text) === anchor);
}

test.each(PAGES)('the links and images of %s lead to a file and a heading that exist', (page) => {
  const addresses = tokensOf(page).flatMap((token) => ('href' in token ? [token.href] : []));
  const relative = addresses.filter((address) => !/^[a-z]+:/.test(address));
  expect(relative.filter((address) => !resolves(page, address))).toEqual([]);
});

test('a missing file and a missing heading are both noticed', () => {
  expect(resolves('docs/embedding.md', 'format.md#versions')).toBe(true);
  expect(resolves('docs/embedding.md', 'format.md#nowhere')).toBe(false);
  expect(resolves('docs/embedding.md', 'nowhere.md')).toBe(false);
});
