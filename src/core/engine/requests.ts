import * as z from 'zod/mini';
import { checkShape, type Located } from '../format/check-shape.ts';
import { say } from '../format/messages.ts';
import { readJson } from '../format/read-json.ts';
import type { Message } from '../messages/message.ts';
import type { Failure } from '../messages/result.ts';
import { refuse } from './messages.ts';

const anything = z.optional(z.unknown());

const startSchema = z.strictObject({
  id: z.string(),
  code: z.string(),
  version: z.int(),
  applicant: z.string(),
  now: z.number(),
  form: anything,
  meta: anything,
});

export function malformed(cause: Message & Located): Failure {
  return refuse('invalid-command', { cause }, { path: cause.path ?? [] });
}

export function refuseShape(schema: z.ZodMiniType, input: unknown): Failure | undefined {
  const parsed = schema.safeParse(input);
  if (parsed.success) return undefined;
  // The message quotes the value at fault, which must therefore be JSON.
  const json = readJson([input]);
  const shaped = json.ok ? checkShape(schema, (json.value as unknown[])[0], '') : json;
  if (!shaped.ok) return malformed(shaped.error);
  const place = String(parsed.error.issues[0]!.path[0]);
  return malformed({ ...say('format.missing', { place }), path: [place] });
}

export function checkStart(request: unknown): Failure | undefined {
  return refuseShape(startSchema, request);
}
