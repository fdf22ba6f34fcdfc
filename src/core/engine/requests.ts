import * as z from 'zod/mini';
import { checkShape, type Located } from '../format/check-shape.ts';
import { say } from '../format/messages.ts';
import { readJson } from '../format/read-json.ts';
import type { Message } from '../messages/message.ts';
import type { Failure } from '../messages/result.ts';
import type { Command, CommandType } from '../model/command.ts';
import { COMMANDS } from './commands/table.ts';
import { refuse } from './messages.ts';

const text = z.optional(z.string());
const anything = z.optional(z.unknown());

// Strict, because an approval whose `form` is misspelt would go through without its edits.
const commandSchema = z.strictObject({
  type: z.enum(Object.keys(COMMANDS) as CommandType[]),
  now: z.number(),
  actionKey: text,
  comment: text,
  actor: text,
  taskId: text,
  waitId: text,
  to: text,
  path: z.optional(z.array(z.string())),
  message: text,
  form: anything,
});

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

function refuseShape(schema: z.ZodMiniType, input: unknown): Failure | undefined {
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

export function checkCommand(command: Command): Failure | undefined {
  const refused = refuseShape(commandSchema, command);
  if (refused) return refused;
  const { needs, takesForm } = COMMANDS[command.type];
  const given: Record<string, unknown> = { ...command };
  const place = needs.find((key) => given[key] === undefined);
  if (place) return malformed({ ...say('format.missing', { place }), path: [place] });
  return given.form === undefined || takesForm
    ? undefined
    : malformed({ ...say('format.unknown-key', { place: 'form' }), path: ['form'] });
}
