import type { Imported } from '../../convert/draft/imported.ts';
import { withConverter } from './load-converter.ts';
import { readSource } from './read-source.ts';

/** Reads a file or pasted text as a flow. */
export async function importSource(source: File | string): Promise<Imported> {
  return withConverter(async () => {
    const read = await readSource(source);
    if (!read.ok) return read;
    const { importFlow } = await import('../../convert/import-flow.ts');
    return importFlow(read.text);
  });
}
