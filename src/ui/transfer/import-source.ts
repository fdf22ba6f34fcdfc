import type { Imported } from '../../convert/draft/imported.ts';
import { convert } from './convert.ts';
import { withConverter } from './load-converter.ts';
import { readSource } from './read-source.ts';

/** Reads a file or pasted text as a flow. */
export async function importSource(source: File | string, signal?: AbortSignal): Promise<Imported> {
  return withConverter(async () => {
    const read = await readSource(source);
    return read.ok ? convert({ text: read.text }, signal) : read;
  });
}
