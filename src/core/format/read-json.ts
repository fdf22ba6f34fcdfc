import { LIMITS } from '../messages/limits.ts';
import { failure, type Failure, type Result } from '../messages/result.ts';
import { say } from './messages.ts';

/** Refuses text that is over the size limit or holds nothing. */
export function checkFileSize(text: string): Failure | undefined {
  if (text.length > LIMITS.fileSize) {
    return failure('too-large', say('format.too-large', { limit: LIMITS.fileSize / 2 ** 20 }));
  }
  return text.trim() ? undefined : failure('empty', say('format.empty'));
}

/** Whether `value` nests past the limit, as any value that contains itself does. */
export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth >= LIMITS.jsonDepth) return true;
  return Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

const UNPLACED = /^Unexpected token .* is not valid JSON$/s;

/** V8 gives no position for a stray character. It is the last of the shortest start that has one. */
function strayOffset(text: string): number {
  let [fine, broken] = [0, text.length];
  while (broken - fine > 1) {
    const middle = (fine + broken) >> 1;
    try {
      JSON.parse(text.slice(0, middle));
    } catch (error) {
      if (UNPLACED.test((error as Error).message)) broken = middle;
    }
    if (broken !== middle) fine = middle;
  }
  return fine;
}

function syntaxFailure(text: string, { message }: Error): Failure {
  const position = UNPLACED.test(message) ? strayOffset(text) : /position (\d+)/.exec(message)?.[1];
  const offset = /end of (JSON|data)|EOF/.test(message) ? text.length : Number(position);
  if (Number.isNaN(offset))
    return failure('invalid-json', say('format.not-json', { cause: message }));
  const lines = text.slice(0, offset).split('\n');
  const line = lines.length;
  if (offset >= text.trimEnd().length)
    return failure('invalid-json', say('format.cut-short', { line }));
  const column = (lines.at(-1)?.length ?? 0) + 1;
  const cause = message.replace(/ (in JSON )?at position.*|(?<='), (\.{3})?".*/s, '');
  return failure('invalid-json', say('format.not-json-at', { line, column, cause }));
}

/** Reads JSON text, or copies a value as JSON would store it. The result shares nothing with the input. */
export function readJson(input: unknown): Result<{ value: unknown }> {
  const tooDeep = () => failure('too-deep', say('format.too-deep', { limit: LIMITS.jsonDepth }));
  if (typeof input !== 'string' && isTooDeep(input)) return tooDeep();
  let text = '';
  try {
    text = typeof input === 'string' ? input.replace(/^\uFEFF/, '') : JSON.stringify(input ?? null);
    const refused = checkFileSize(text);
    if (refused) return refused;
    const value: unknown = JSON.parse(text);
    return typeof input === 'string' && isTooDeep(value) ? tooDeep() : { ok: true, value };
  } catch (error) {
    return syntaxFailure(text, error as Error);
  }
}
