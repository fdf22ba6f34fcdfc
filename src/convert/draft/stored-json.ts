import * as z from 'zod/mini';
import { checkShape, type Located } from '../../core/format/check-shape.ts';
import { readJson } from '../../core/format/read-json.ts';
import { failure, type Result } from '../../core/messages/result.ts';
import { say } from '../messages.ts';

/** A version as a database gives it: a number, or its digits. */
export const versionSchema = z.nullish(
  z.union([z.int().check(z.gte(0)), z.string().check(z.regex(/^\d{1,15}$/))]),
);

/** Reads a column of a database row, which holds a JSON value or JSON text, and names it if it fails. */
export function readColumn<Value>(
  place: string,
  stored: unknown,
  check: (value: unknown) => Result<{ value: Value }, Located>,
): Result<{ value: Value }, Located> {
  const isText = typeof stored === 'string';
  const json = isText ? readJson(stored.trim() || 'null') : { ok: true as const, value: stored };
  const read = json.ok ? check(json.value) : json;
  if (read.ok) return read;
  return failure(read.error.code, say('convert.inside', { place, cause: read.error }));
}

export function shapeCheck<Schema extends z.ZodMiniType>(schema: Schema) {
  return (value: unknown) => checkShape(schema, value, 'invalid-format');
}
