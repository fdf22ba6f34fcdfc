import { expect, test } from 'vitest';
import { englishMessages } from '../../../src/ui/locales/english.ts';
import { loadMessages } from '../../../src/ui/locales/locale.ts';

const english = englishMessages();
const chinese = await loadMessages('zh-CN');
const placeholders = (template) =>
  [...new Set(template?.match(/\{\w+\}/g))].sort((a, b) => a.localeCompare(b));
const keys = Object.keys(english).filter((key) => !key.endsWith('_one'));

test('every catalogue in the source is part of englishMessages, under keys of its own', () => {
  const modules = import.meta.glob('../../../src/**/*messages.ts', { eager: true });
  const catalogues = Object.values(modules).flatMap((module) =>
    Object.entries(module)
      .filter(([name]) => name.endsWith('Messages'))
      .map(([, catalogue]) => catalogue),
  );
  expect(catalogues.length).toBeGreaterThan(10);
  for (const catalogue of catalogues) expect(english).toMatchObject(catalogue);
});

test('Chinese has every message, with the same placeholders', () => {
  expect(Object.keys(chinese).sort()).toEqual(keys.toSorted());
  const differing = keys.filter(
    (key) => String(placeholders(chinese[key])) !== String(placeholders(english[key])),
  );
  expect(differing).toEqual([]);
});
