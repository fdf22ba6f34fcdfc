import * as z from 'zod/mini';
import { say } from '../../format/messages.ts';
import type { Failure } from '../../messages/result.ts';
import type { Command, CommandType } from '../../model/command.ts';
import { malformed, refuseShape } from '../requests.ts';
import { COMMANDS } from './table.ts';

const text = z.optional(z.string());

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
  form: z.optional(z.unknown()),
});

// Zod spends as long on an absent key as on one that is there, and most commands have only these.
const usualSchema = z.pick(commandSchema, {
  type: true,
  now: true,
  actionKey: true,
  comment: true,
  actor: true,
  taskId: true,
});

export function checkCommand(command: Command): Failure | undefined {
  const refused = !z.validate(usualSchema, command) && refuseShape(commandSchema, command);
  if (refused) return refused;
  const { needs, takesForm } = COMMANDS[command.type];
  const given = command as object as Record<string, unknown>;
  const place = needs.find((key) => given[key] === undefined);
  if (place) return malformed({ ...say('format.missing', { place }), path: [place] });
  return given.form === undefined || takesForm
    ? undefined
    : malformed({ ...say('format.unknown-key', { place: 'form' }), path: ['form'] });
}
