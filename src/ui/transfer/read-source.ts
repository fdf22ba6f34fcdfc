import { say } from '../../core/format/messages.ts';
import { LIMITS } from '../../core/messages/limits.ts';
import { failure, type Result } from '../../core/messages/result.ts';

/** The limit counts characters, and none takes more bytes than this. */
const BYTES_PER_CHARACTER = 4;

/** The text of a file or a paste. A file past the limit is refused unread. */
export async function readSource(source: File | string): Promise<Result<{ text: string }>> {
  if (typeof source === 'string') return { ok: true, text: source };
  if (source.size > LIMITS.fileSize * BYTES_PER_CHARACTER) {
    return failure('too-large', say('format.too-large', { limit: LIMITS.fileSize / 2 ** 20 }));
  }
  const { decodeFile } = await import('../../convert/decode-file.ts');
  return decodeFile(new Uint8Array(await source.arrayBuffer()));
}
