import { getEncoding } from 'encoding-sniffer/sniffer';
import { failure, type Result } from '../core/messages/result.ts';
import { say } from './messages.ts';

/**
 * A file's text, in the encoding that its byte-order mark or XML declaration names, or else UTF-8.
 * Bytes that do not fit are refused, since a garbled name or option would match nothing.
 */
export function decodeFile(bytes: Uint8Array): Result<{ text: string }> {
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8' });
  try {
    return { ok: true, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return failure('invalid-encoding', say('convert.encoding', { encoding }));
  }
}
