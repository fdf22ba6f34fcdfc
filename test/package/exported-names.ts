import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';

/** What a declaration file exports, with `type ` before the names that are only types. */
export function exportedNames(file: string): string[] {
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  return staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ exportName, moduleRequest, isType }) =>
      exportName.name
        ? `${isType ? 'type ' : ''}${exportName.name}`
        : exportedNames(join(dirname(file), moduleRequest!.value.replace(/\.tsx?$/, '.d.ts'))),
    );
}
