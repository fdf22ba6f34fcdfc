import type { Imported } from '../../convert/draft/imported.ts';
import { say } from '../../core/format/messages.ts';
import { LIMITS } from '../../core/messages/limits.ts';
import { failure } from '../../core/messages/result.ts';
import { withConverter } from './load-converter.ts';

/** The limit counts characters, and none takes more bytes than this. */
const BYTES_PER_CHARACTER = 4;

/** Reads a file or pasted text as a flow. */
export async function importSource(source: File | string): Promise<Imported> {
  if (typeof source !== 'string' && source.size > LIMITS.fileSize * BYTES_PER_CHARACTER) {
    return failure('too-large', say('format.too-large', { limit: LIMITS.fileSize / 2 ** 20 }));
  }
  return withConverter(async () => {
    const { importFlow } = await import('../../convert/import-flow.ts');
    if (typeof source === 'string') return importFlow(source);
    const { decodeFile } = await import('../../convert/decode-file.ts');
    const decoded = decodeFile(new Uint8Array(await source.arrayBuffer()));
    return decoded.ok ? importFlow(decoded.text) : decoded;
  });
}
