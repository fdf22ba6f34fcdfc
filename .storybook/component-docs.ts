import { readFileSync } from 'node:fs';
import type { ArgTypes } from '@storybook/react-vite';
import { parseSync, type ESTree } from 'vite';

export type ComponentDocs = Record<string, { description: string; argTypes: ArgTypes }>;

function readModule(file: URL) {
  const text = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file.pathname, text);
  return {
    body: program.body,
    exported: program.body.filter((node) => node.type === 'ExportNamedDeclaration'),
    textOf: ({ start, end }: ESTree.Span) => text.slice(start, end),
    commentOn: ({ start }: ESTree.Span) =>
      comments
        .find(({ end }) => end <= start && !text.slice(end, start).trim())
        ?.value.replaceAll(/^ *\* ?/gm, '')
        .trim() ?? '',
  };
}

function controlFor(type: string): ArgTypes[string] {
  if (type === 'boolean') return { control: { type: 'boolean' } };
  if (type === 'string') return { control: { type: 'text' } };
  if (type === 'Target') return { control: { type: 'select' }, options: [undefined, 'gowind'] };
  if (type.startsWith("'"))
    return { control: { type: 'inline-radio' }, options: type.replaceAll("'", '').split(' | ') };
  return {
    control:
      type.includes('=>') || /Directory|Kind/.test(type) ? { disable: true } : { type: 'object' },
  };
}

/** The members of an interface that `file` declares or imports, its own before those it extends. */
function propsOf(name: string, file: URL): ArgTypes {
  const { body, exported, textOf, commentOn } = readModule(file);
  const declared = exported
    .map(({ declaration }) => declaration)
    .find((node) => node?.type === 'TSInterfaceDeclaration' && node.id.name === name);
  if (declared?.type !== 'TSInterfaceDeclaration') {
    const from = body
      .filter((node) => node.type === 'ImportDeclaration')
      .find(({ specifiers }) => specifiers.some(({ local }) => local.name === name));
    if (!from) throw new Error(`${file.pathname} has no interface called ${name}.`);
    return propsOf(name, new URL(from.source.value, file));
  }
  const own = declared.body.body.map((member): [string, ArgTypes[string]] => {
    const source = textOf(member)
      .replaceAll(/\s+/g, ' ')
      .replace(/ ?this: void,? ?/, '')
      .replace(', )', ')');
    const [, key = '', optional, rest = ''] = /^(\w+)(\??):? ?(.+?);?$/.exec(source)!;
    const type = member.type === 'TSMethodSignature' ? rest.replace('): ', ') => ') : rest;
    const row = {
      name: key,
      description: commentOn(member),
      type: { name: 'other' as const, value: type, required: !optional },
      table: { type: { summary: type } },
    };
    return [key, { ...row, ...controlFor(type) }];
  });
  const inherited = declared.extends.flatMap((parent) => {
    const [, picked, keys] = /^Pick<\s*(\w+),(.+)>$/s.exec(textOf(parent)) ?? [];
    const all = Object.entries(propsOf(picked ?? textOf(parent), file));
    return all.filter(([key]) => !keys || keys.includes(`'${key}'`));
  });
  return Object.fromEntries([
    ...own,
    ...inherited.filter(([key]) => !own.some(([its]) => its === key)),
  ]);
}

/**
 * The comments and prop types of the public components, as written in the source. Storybook's own
 * docgen spells out every inferred type, so `Flow` would fill a screen.
 */
export function readComponentDocs(): ComponentDocs {
  const entry = new URL('../src/index.ts', import.meta.url);
  const index = readModule(entry);
  const docs: ComponentDocs = {};
  for (const { source, specifiers } of index.exported) {
    if (!source?.value.endsWith('.tsx')) continue;
    const name = index.textOf(specifiers[0]!);
    const file = new URL(source.value, entry);
    const { exported, textOf, commentOn } = readModule(file);
    const opening = new RegExp(`^export (const|function) ${name}\\b`);
    const comment = commentOn(exported.find((node) => opening.test(textOf(node)))!);
    const description = comment.replace(/@example\s+(.+)/s, '```tsx\n$1\n```');
    docs[name] = { description, argTypes: propsOf(`${name}Props`, file) };
  }
  return docs;
}
